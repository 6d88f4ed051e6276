#include "ui/report/sheet/pdf_pages.h"

#include "ui/report/sheet/text_bands.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace tickscope::ui {
namespace {

constexpr int pageMargin = 56;
constexpr int pageWidth = bandWidth + 2 * pageMargin;
constexpr int pageHeight = pageWidth * 297 / 210;
constexpr int pageRoom = pageHeight - 2 * pageMargin - 16;

Band shrunkToPage(Band band) {
    const qreal scale = qreal{pageRoom} / band.size.height();
    return {{bandWidth, pageRoom}, [band = std::move(band), scale](QPainter& painter, const QRect& rect) {
                painter.translate(rect.topLeft() + QPointF(rect.width() * (1 - scale) / 2, 0));
                painter.scale(scale, scale);
                band.paintAt(painter, {0, 0, bandWidth, band.size.height()});
            }};
}

} // namespace

PdfPages::PdfPages(QString title, QString footer) : m_title(std::move(title)), m_footer(std::move(footer)) {}

void PdfPages::add(Band band, int gapAbove, int keptWith) {
    if (band.size.height() == 0) {
        return;
    }
    if (m_filled + gapAbove + band.size.height() + keptWith > pageRoom) {
        breakPage();
    }
    const int top = m_pages.back().empty() ? 0 : m_filled + gapAbove;
    m_filled = top + band.size.height();
    m_pages.back().push_back({top, band.size.height() > pageRoom ? shrunkToPage(std::move(band)) : std::move(band)});
}

void PdfPages::addLines(std::vector<Band> lines, int gapAbove) {
    for (Band& line : lines) {
        add(std::move(line), std::exchange(gapAbove, 0));
    }
}

void PdfPages::addHeading(const QString& text) {
    constexpr int firstLinesHeight = 60;
    add(paragraph(text, bandWidth, {.font = uiFont(18, QFont::DemiBold), .maxLines = 3}), 24, firstLinesHeight);
}

void PdfPages::breakPage() {
    if (!m_pages.back().empty()) {
        m_pages.emplace_back();
        m_filled = 0;
    }
}

std::vector<Band> PdfPages::pages() const {
    const TextStyle small{.font = uiFont(12), .colour = Theme::light().mutedText, .maxLines = 1};
    std::vector<Band> whole;
    for (std::vector<Placed> placed : m_pages) {
        const Band number = paragraph(QString("%1 / %2").arg(whole.size() + 1).arg(m_pages.size()), bandWidth, small);
        const int footerWidth = bandWidth - bandGap - number.size.width();
        placed.push_back({pageHeight - 2 * pageMargin,
                          beside({widened(paragraph(m_footer, footerWidth, small), footerWidth), number})});
        whole.push_back({{pageWidth, pageHeight}, [placed](QPainter& painter, const QRect& rect) {
                             for (const auto& [top, band] : placed) {
                                 band.paintAt(painter, {rect.topLeft() + QPoint(pageMargin, pageMargin + top),
                                                        QSize(bandWidth, band.size.height())});
                             }
                         }});
        for (const auto& [top, band] : placed) {
            for (const auto& [name, rect] : band.parts) {
                whole.back().parts[name] = rect.translated(pageMargin, pageMargin + top);
            }
        }
    }
    return whole;
}

QByteArray PdfPages::bytes() const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(m_title);
    writer.setCreator("Tickscope");
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins({});
    writer.setResolution(96);
    QPainter painter(&writer);
    const qreal scale = writer.width() / qreal{pageWidth};
    painter.scale(scale, scale);
    for (bool isFirst = true; const Band& page : pages()) {
        if (!std::exchange(isFirst, false)) {
            writer.newPage();
        }
        page.paintAt(painter, {QPoint(), page.size});
    }
    painter.end();
    return buffer.data();
}

} // namespace tickscope::ui
