#include "ui/lessons/prose.h"

#include "ui/display_text.h"

#include <QEvent>

namespace tickscope::ui {
namespace {

QString withBadgeColours(const QString& text, const Theme& theme) {
    QString html;
    for (const TextRun& run : splitAtBadges(text)) {
        html += !run.id ? run.text.toHtmlEscaped()
                        : QString("<b style='color:%1'>%2</b>").arg(badgeTextColour(run.id, theme).name(), run.text);
    }
    return html;
}

} // namespace

Prose::Prose(const QString& name, QFont::Weight weight) {
    setObjectName(name);
    setTextFormat(Qt::RichText);
    setTextInteractionFlags(Qt::NoTextInteraction);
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
    QString html;
    for (const QString& paragraph : m_words.split("\n\n", Qt::SkipEmptyParts)) {
        html += QString("<p style='line-height:112%; margin-top:%1px; margin-bottom:0'>")
                    .arg(html.isEmpty() ? 0 : size * 2 / 3);
        const QStringList parts = paragraph.split('`');
        for (qsizetype index = 0; index < parts.size(); ++index) {
            const QString part = withBadgeColours(parts[index], theme);
            if (index % 2 == 0) {
                html += part;
            } else if (index + 1 == parts.size()) {
                html += '`' + part;
            } else {
                html += QString("<span style='font-family:\"%1\"; font-size:%2px; color:%3'>")
                            .arg(codeFont().family(), QString::number(size * 9 / 10), theme.accent.name()) +
                        part + "</span>";
            }
        }
        html += "</p>";
    }
    setText(html);
}

} // namespace tickscope::ui
