#pragma once

#include "ui/report/capture.h"

namespace tickscope::ui {

/// Moments to be read one after another, with no Tickscope. All of its texts are plain, and `#N` in those of a page
/// takes that TE's colour.
struct Booklet {
    struct Question {
        QString prompt;
        /// May be empty, for an open question.
        QStringList choices;
        /// The index of the right choice.
        int answer = 0;
        /// Shown with the answer.
        QString explanation;
    };

    struct Page {
        QString heading;
        QString text;
        /// Take out of its `lists` those that the page does not need.
        std::optional<Capture> capture;
        std::optional<Question> question;
    };

    QString title;
    QString introduction;
    QString credit;
    std::vector<Page> pages;
};

/// One file that needs nothing else, and shows a page at a time with buttons and arrow keys. It has no questions.
QByteArray bookletHtml(const Booklet& booklet);

/// A handout on A4, with the answers on a last page.
QByteArray bookletPdf(const Booklet& booklet);

/// The line that every form carries.
QString simulationNotice();
/// Nothing for no credit.
QString creditLine(const QString& credit);

} // namespace tickscope::ui
