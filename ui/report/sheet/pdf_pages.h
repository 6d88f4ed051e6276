#pragma once

#include "ui/report/sheet/band.h"

namespace tickscope::ui {

/// Bands that flow over A4 pages.
class PdfPages {
public:
    /// `footer` stands at the foot of each page, with its number.
    PdfPages(QString title, QString footer);

    /// Starts a page if the band, and `keptWith` more of height, do not fit on this one. A band that is taller than a
    /// page is shrunk.
    void add(Band band, int gapAbove = bandGap, int keptWith = 0);
    void addLines(std::vector<Band> lines, int gapAbove = bandGap);
    void addHeading(const QString& text);
    void breakPage();

    /// Each whole, with its margins and footer.
    std::vector<Band> pages() const;
    QByteArray bytes() const;

private:
    struct Placed {
        int top = 0;
        Band band;
    };

    QString m_title;
    QString m_footer;
    std::vector<std::vector<Placed>> m_pages{1};
    int m_filled = 0;
};

} // namespace tickscope::ui
