#include "ui/report/sheet/moment_bands.h"

#include "ui/display_text.h"
#include "ui/report/sheet/text_bands.h"
#include "ui/widgets/row_painter.h"

#include <QPainter>

namespace tickscope::ui {
namespace {

constexpr int halfWidth = (bandWidth - bandGap) / 2;
constexpr int plainRowHeight = 23;
constexpr int twoLineRowHeight = 38;

QString partName(const QString& piece, std::size_t side) {
    return piece + ' ' + QString::number(side);
}

Band stampChip(const QString& text, const QColor& ink, const QColor& fill, const QColor& outline) {
    const Band label = paragraph(text, bandWidth, {.font = uiFont(13, QFont::DemiBold), .colour = ink});
    return onPlate(padded(label, {9, 4, 9, 4}), fill, outline);
}

/// In as many rows as it takes.
Band stampBand(const Stamp& stamp, int width) {
    constexpr int gap = 6;
    const Theme& theme = Theme::light();
    const Band run = beside({stampChip(stamp.version, Qt::white, theme.text, theme.text),
                             stampChip(stamp.order, theme.text, theme.raised, theme.border)},
                            gap);
    const Band time = beside(
        {stampChip(QObject::tr("Tick %1").arg(countText(stamp.tick)), theme.accent, theme.accentFill, theme.accentFill),
         stampChip(stamp.phase, Qt::white, theme.accent, theme.accent)},
        gap);
    const Band flag =
        stamp.postponing ? stampChip(QObject::tr("Postponing: ON"), theme.warning, theme.warningFill, theme.warningFill)
                         : stampChip(QObject::tr("Postponing: off"), theme.mutedText, theme.surface, theme.border);
    return width == bandWidth ? beside({run, time, flag}, gap) : stacked({beside({run, flag}, gap), time}, gap);
}

Band rowBand(const Row& row, const BlockSet& blocks, int width) {
    return {{width, row.secondLine.isEmpty() ? plainRowHeight : twoLineRowHeight},
            [row, blocks](QPainter& painter, const QRect& rect) {
                RowPainter(row, rect, 0, Theme::light()).paint(painter, blocks, TeId::None);
            }};
}

Band listBand(const CapturedList& list, const BlockSet& blocks, int width, std::size_t side, bool differs = false) {
    const Theme& theme = Theme::light();
    const Band words = padded(beside({paragraph(list.title, width, {.font = uiFont(13, QFont::DemiBold)}),
                                      paragraph(list.caption, width, {.font = uiFont(13), .colour = theme.mutedText}),
                                      paragraph(differs ? QObject::tr("≠ differs") : QString(), width,
                                                {.font = uiFont(13, QFont::DemiBold), .colour = theme.accent})},
                                     8),
                              {10, 5, 10, 5});
    std::vector<Band> rows{{{width, words.size.height()}, [words, &theme](QPainter& painter, const QRect& rect) {
                                painter.fillRect(rect, theme.window);
                                words.paintAt(painter, rect);
                            }}};
    for (const Row& row : list.rows) {
        rows.push_back(rowBand(row, blocks, width));
    }
    if (!list.removal.isEmpty()) {
        rows.push_back(rowBand({.mark = Row::Mark::Blank, .title = list.removal, .lit = true}, blocks, width));
    } else if (list.rows.empty()) {
        rows.push_back(rowBand({.style = Row::Style::Muted, .title = QObject::tr("Empty")}, blocks, width));
    }
    return named(partName(list.title, side),
                 onPlate(padded(stacked(std::move(rows), 0), {0, 0, 0, 3}), theme.surface, theme.border));
}

Band sceneBand(const Capture& capture, int width, std::size_t side) {
    const QSize size(width, capture.scene.height() * width / capture.scene.width());
    return named(scenePart(side), onPlate(pictureBand(capture.scene, size), Qt::transparent, Theme::light().border));
}

Band sentenceBand(const Capture& capture, int width, std::size_t side) {
    const Theme& theme = Theme::light();
    const TextStyle style{.font = uiFont(width == bandWidth ? 17 : 15), .marksBadges = true, .maxLines = 8};
    return named(partName("sentence", side),
                 widened(stacked({paragraph(capture.sentence, width, style),
                                  alertBand(capture.problems, width, theme.danger, theme.dangerFill)},
                                 8),
                         width));
}

QStringList wordsOf(const CapturedList& list) {
    QStringList words{list.caption};
    std::ranges::transform(list.rows, std::back_inserter(words), &Row::text);
    return words;
}

/// An empty one, if the capture has left it out.
CapturedList listTitled(const Capture& capture, const QString& title) {
    const auto found = std::ranges::find(capture.lists, title, &CapturedList::title);
    return found != capture.lists.end() ? *found : CapturedList{.title = title, .caption = "0"};
}

std::vector<Band> columnBands(const Capture& capture, const Capture& other, const QStringList& titles,
                              const QString& label, std::size_t side) {
    std::vector<Band> bands{stacked({paragraph(label, halfWidth, {.font = uiFont(16, QFont::DemiBold), .maxLines = 1}),
                                     stampBand(capture.stamp, halfWidth)},
                                    6),
                            sceneBand(capture, halfWidth, side), sentenceBand(capture, halfWidth, side),
                            listBand(capture.stack, capture.blocks, halfWidth, side)};
    for (const QString& title : titles) {
        const CapturedList list = listTitled(capture, title);
        const bool differs = wordsOf(list) != wordsOf(listTitled(other, title));
        bands.push_back(listBand(list, capture.blocks, halfWidth, side, differs));
    }
    return bands;
}

} // namespace

QString scenePart(std::size_t side) {
    return partName("scene", side);
}

Band titleBand(const QString& title) {
    return paragraph(title.simplified(), bandWidth, {.font = uiFont(22, QFont::DemiBold), .maxLines = 2});
}

Band caveatBand(const Stamp& stamp) {
    return alertBand(stamp.caveats, bandWidth, Theme::light().warning, Theme::light().warningFill);
}

std::vector<Band> momentBands(const Capture& capture) {
    const int sceneWidth = wholeSceneSize.width();
    std::vector<CapturedList> lists = capture.lists;
    if (capture.showsBothSides) {
        lists.push_back(capture.stack);
    }
    std::vector<Band> bands{
        stampBand(capture.stamp, bandWidth),
        capture.showsBothSides ? sceneBand(capture, bandWidth, 0)
                               : beside({sceneBand(capture, sceneWidth, 0),
                                         listBand(capture.stack, capture.blocks, bandWidth - bandGap - sceneWidth, 0)}),
        sentenceBand(capture, bandWidth, 0)};
    for (std::size_t first = 0; first < lists.size(); first += 2) {
        std::vector<Band> row;
        for (std::size_t index = first; index < std::min(first + 2, lists.size()); ++index) {
            row.push_back(listBand(lists[index], capture.blocks, halfWidth, 0));
        }
        bands.push_back(beside(std::move(row)));
    }
    return bands;
}

std::vector<Band> pairBands(const Capture& first, const Capture& second, const std::array<QString, 2>& labels) {
    QStringList titles;
    for (const Capture* capture : {&first, &second}) {
        std::ranges::transform(capture->lists, std::back_inserter(titles), &CapturedList::title);
    }
    titles.removeDuplicates();
    std::vector<Band> rows = columnBands(first, second, titles, labels[0], 1);
    const std::vector<Band> right = columnBands(second, first, titles, labels[1], 2);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        rows[row] = beside({widened(rows[row], halfWidth), right.at(row)});
    }
    return rows;
}

} // namespace tickscope::ui
