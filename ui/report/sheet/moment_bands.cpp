#include "ui/report/sheet/moment_bands.h"

#include "ui/display_text.h"
#include "ui/report/sheet/marks.h"
#include "ui/report/sheet/text_bands.h"
#include "ui/widgets/row_painter.h"

#include <QPainter>

namespace tickscope::ui {
namespace {

constexpr int halfWidth = (bandWidth - bandGap) / 2;
constexpr int plainRowHeight = 23;
constexpr int twoLineRowHeight = 38;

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
    return named(list.panel ? partName(nameOf(*list.panel), side) : list.title,
                 onPlate(padded(stacked(std::move(rows), 0), {0, 0, 0, 3}), theme.surface, theme.border));
}

Band sceneBand(const Capture& capture, int width, std::size_t side) {
    const QSize size(width, capture.scene.height() * width / capture.scene.width());
    return named(scenePart(side), onPlate(pictureBand(capture.scene, size), Qt::transparent, Theme::light().border));
}

Band sentenceBand(const Capture& capture, int width, std::size_t side) {
    const Theme& theme = Theme::light();
    const TextStyle style{.font = uiFont(width == bandWidth ? 17 : 15), .marksBadges = true, .maxLines = 8};
    return named(partName(sentencePart, side),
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
CapturedList listOfPanel(const Capture& capture, ReportPanel panel) {
    const auto found = std::ranges::find(capture.lists, std::optional(panel), &CapturedList::panel);
    return found != capture.lists.end() ? *found
                                        : CapturedList{.title = panelTitle(panel), .caption = "0", .panel = panel};
}

std::vector<Band> columnBands(const Capture& capture, const Capture& other, const ReportPanels& lists,
                              const QString& label, std::size_t side) {
    std::vector<Band> bands{stacked({paragraph(label, halfWidth, {.font = uiFont(16, QFont::DemiBold), .maxLines = 1}),
                                     stampBand(capture.stamp, halfWidth)},
                                    6),
                            capture.showsScene ? sceneBand(capture, halfWidth, side) : Band{},
                            sentenceBand(capture, halfWidth, side),
                            capture.showsStack ? listBand(capture.stack, capture.blocks, halfWidth, side) : Band{}};
    for (const ReportPanel panel : lists) {
        const CapturedList list = listOfPanel(capture, panel);
        const bool differs = wordsOf(list) != wordsOf(listOfPanel(other, panel));
        bands.push_back(listBand(list, capture.blocks, halfWidth, side, differs));
    }
    return bands;
}

/// Two abreast. One that is left over takes the whole width.
std::vector<Band> listRows(const std::vector<CapturedList>& lists, const BlockSet& blocks) {
    std::vector<Band> rows;
    for (std::size_t first = 0; first < lists.size(); first += 2) {
        rows.push_back(first + 1 == lists.size() ? listBand(lists[first], blocks, bandWidth, 0)
                                                 : beside({listBand(lists[first], blocks, halfWidth, 0),
                                                           listBand(lists[first + 1], blocks, halfWidth, 0)}));
    }
    return rows;
}

} // namespace

QString scenePart(std::size_t side) {
    return partName(nameOf(ReportPanel::Scene), side);
}

Band titleBand(const QString& title) {
    return paragraph(title.simplified(), bandWidth, {.font = uiFont(22, QFont::DemiBold), .maxLines = 2});
}

Band caveatBand(const Stamp& stamp) {
    return alertBand(stamp.caveats, bandWidth, Theme::light().warning, Theme::light().warningFill);
}

std::vector<Band> momentBands(const Capture& capture) {
    const int sceneWidth = wholeSceneSize.width();
    const bool isStackBesideScene = capture.showsScene && capture.showsStack && !capture.showsBothSides;
    std::vector<CapturedList> lists = capture.lists;
    if (capture.showsStack && !isStackBesideScene) {
        lists.push_back(capture.stack);
    }
    std::vector<Band> bands{stampBand(capture.stamp, bandWidth)};
    if (isStackBesideScene) {
        bands.push_back(beside({sceneBand(capture, sceneWidth, 0),
                                listBand(capture.stack, capture.blocks, bandWidth - bandGap - sceneWidth, 0)}));
    } else if (capture.showsScene) {
        bands.push_back(sceneBand(capture, bandWidth, 0));
    }
    bands.push_back(sentenceBand(capture, bandWidth, 0));
    std::ranges::move(listRows(lists, capture.blocks), std::back_inserter(bands));
    return bands;
}

std::vector<Band> pairBands(const Capture& first, const Capture& second, const std::array<QString, 2>& labels) {
    ReportPanels lists;
    for (const Capture* capture : {&first, &second}) {
        for (const CapturedList& list : capture->lists) {
            if (list.panel) {
                lists.insert(*list.panel);
            }
        }
    }
    std::vector<Band> rows = columnBands(first, second, lists, labels[0], 1);
    const std::vector<Band> right = columnBands(second, first, lists, labels[1], 2);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        rows[row] = beside({widened(rows[row], halfWidth), right.at(row)});
    }
    return rows;
}

} // namespace tickscope::ui
