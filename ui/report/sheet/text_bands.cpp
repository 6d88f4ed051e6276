#include "ui/report/sheet/text_bands.h"

#include "ui/display_text.h"
#include "ui/widgets/icons.h"

#include <QPainter>
#include <QTextLayout>
#include <QtMath>

#include <memory>

namespace tickscope::ui {
namespace {

QList<QTextLayout::FormatRange> teFormats(const QString& text) {
    QList<QTextLayout::FormatRange> formats;
    int start = 0;
    for (const TextRun& run : splitAtBadges(text)) {
        const int length = static_cast<int>(run.text.size());
        if (run.id) {
            QTextCharFormat format;
            format.setForeground(badgeTextColour(run.id, Theme::light()));
            format.setFontWeight(QFont::Bold);
            formats.append({start, length, format});
        }
        start += length;
    }
    return formats;
}

std::shared_ptr<QTextLayout> laidOut(const QString& text, int width, const TextStyle& style) {
    QFont font = style.font;
    // Hinted advances would be uneven at any other scale.
    font.setHintingPreference(QFont::PreferNoHinting);
    // Beside digits the font swaps signs such as : and × for variants, which a PDF could not give back as text.
    font.setStyleStrategy(QFont::PreferNoShaping);
    auto layout = std::make_shared<QTextLayout>(text, font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout->setTextOption(option);
    layout->setCacheEnabled(true);
    if (style.marksBadges) {
        layout->setFormats(teFormats(text));
    }
    layout->beginLayout();
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        line.setLineWidth(width);
        if (layout->lineCount() == style.maxLines) {
            break;
        }
    }
    layout->endLayout();
    return layout;
}

} // namespace

std::vector<Band> textLines(const QString& text, int width, const TextStyle& style) {
    if (text.isEmpty()) {
        return {};
    }
    const QString whole = QString(text).replace('\n', QChar::LineSeparator);
    std::shared_ptr<QTextLayout> layout = laidOut(whole, width, style);
    const QTextLine last = layout->lineAt(layout->lineCount() - 1);
    if (last.textStart() + last.textLength() < whole.size()) {
        const QString rest = whole.mid(last.textStart(), last.textLength()).trimmed() + "…";
        layout =
            laidOut(whole.left(last.textStart()) + QFontMetrics(style.font).elidedText(rest, Qt::ElideRight, width),
                    width, style);
    }
    const int height = qRound(style.font.pixelSize() * 1.4);
    std::vector<Band> lines;
    lines.reserve(static_cast<std::size_t>(layout->lineCount()));
    for (int index = 0; index < layout->lineCount(); ++index) {
        lines.push_back({{qCeil(layout->lineAt(index).naturalTextWidth()), height},
                         [layout, index, height, colour = style.colour](QPainter& painter, const QRect& rect) {
                             const QTextLine line = layout->lineAt(index);
                             painter.setPen(colour);
                             line.draw(&painter, rect.topLeft() + QPointF(0, (height - line.height()) / 2));
                         }});
    }
    return lines;
}

Band paragraph(const QString& text, int width, const TextStyle& style) {
    return stacked(textLines(text, width, style), 0);
}

Band alertBand(const QStringList& texts, int width, const QColor& ink, const QColor& fill) {
    constexpr QMargins padding(10, 7, 10, 7);
    constexpr int signWidth = 24;
    if (texts.isEmpty()) {
        return {.size = {width, 0}};
    }
    const Band sign{{signWidth, 18}, [ink](QPainter& painter, const QRect& rect) {
                        paintLineIcon(painter, QRectF(rect.topLeft(), QSizeF(16, 18)), "warning", ink);
                    }};
    const TextStyle style{.font = uiFont(13, QFont::Medium), .colour = ink, .maxLines = 5};
    std::vector<Band> rows;
    rows.reserve(static_cast<std::size_t>(texts.size()));
    for (const QString& text : texts) {
        rows.push_back(beside({sign, paragraph(text, width - signWidth - 2 * padding.left(), style)}, 0));
    }
    return onPlate(widened(padded(stacked(std::move(rows), 4), padding), width), fill, fill);
}

} // namespace tickscope::ui
