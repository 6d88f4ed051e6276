#include "ui/lessons/prose.h"

#include "ui/display_text.h"
#include "ui/lessons/markup.h"

#include <QDesktopServices>
#include <QEvent>
#include <QToolTip>

namespace tickscope::ui {

Prose::Prose(const QString& name, QFont::Weight weight) {
    setObjectName(name);
    setTextFormat(Qt::RichText);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse);
    const auto explain = [](const QString& link) {
        QToolTip::showText(QCursor::pos(), link.startsWith(termScheme) ? explainedToolTip({}, {link.section(':', 1)})
                                                                       : explainedToolTip(link, {}));
    };
    connect(this, &QLabel::linkHovered, this, explain);
    connect(this, &QLabel::linkActivated, this, [explain](const QString& link) {
        link.startsWith(termScheme) ? explain(link) : static_cast<void>(QDesktopServices::openUrl(link));
    });
    setWordWrap(true);
    setMinimumWidth(1);
    setFont(uiFont(15, weight));
    hide();
}

void Prose::setWords(const QString& words) {
    m_words = words;
    setHidden(words.isEmpty());
    typeset();
}

void Prose::setPixelSize(int size) {
    setFont(uiFont(size, font().weight()));
}

void Prose::changeEvent(QEvent* event) {
    QLabel::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        typeset();
    }
}

void Prose::typeset() {
    const Theme& theme = Theme::of(palette());
    const int size = font().pixelSize();
    const QString style = QString("<style>p { line-height:112%; margin-top:0; margin-bottom:%1px } ul { margin-top:0; "
                                  "margin-bottom:%1px; margin-left:%2px; -qt-list-indent:0 }"
                                  "li { margin-bottom:3px } code { font-family:\"%3\"; font-size:%4px; color:%5 } "
                                  "a.term { color:%6 } a.web { color:%5 }</style>")
                              .arg(QString::number(size * 2 / 3), QString::number(size), codeFont().family(),
                                   QString::number(size * 9 / 10), theme.accent.name(), theme.text.name());
    setText(style + markupHtml(m_words, theme));
}

} // namespace tickscope::ui
