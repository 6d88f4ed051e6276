#include "ui/panels/sentence_view.h"

#include "core/debugger/explain/explanation.h"
#include "ui/display_text.h"

#include <QEvent>

namespace tickscope::ui {
namespace {

constexpr int margin = 10;
/// Room for this many letters is kept, so that the 3D view does not change size from step to step.
constexpr int lettersKept = 170;
/// In a window lower than this, a long sentence scrolls.
constexpr int crampedHeight = 620;

} // namespace

SentenceView::SentenceView(Controller& controller, QWidget* parent) : QTextBrowser(parent), m_controller(controller) {
    setAccessibleName(tr("What this step does"));
    setFrameShape(NoFrame);
    setOpenLinks(false);
    setAcceptDrops(false);
    setFont(uiFont(14));
    document()->setUndoRedoEnabled(false);
    setViewportMargins(2, 0, 0, 0);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        m_controller.select(Selection::of(splitAtBadges(link.fragment(QUrl::FullyDecoded)).at(1).id));
    });
    controller.watch(this, Changed::Cursor | Changed::Selection, [this] { refresh(); });
    fitHeight();
}

void SentenceView::setStandIn(const QString& text) {
    m_standIn = text;
    refresh();
}

void SentenceView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        refresh();
    } else if (event->type() == QEvent::FontChange) {
        fitHeight();
    }
}

void SentenceView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    fitHeight();
}

void SentenceView::fitHeight() {
    const int lines = lettersKept * fontMetrics().averageCharWidth() / std::max(1, width() - 2 * margin) + 1;
    const bool isCramped = window()->height() < crampedHeight;
    const int around = isCramped ? margin / 2 : margin;
    document()->setDocumentMargin(around);
    setFixedHeight(std::clamp(lines, 2,
                              !isCramped  ? 5
                              : lines > 4 ? 4
                                          : 3) *
                       (fontMetrics().lineSpacing() + 1) +
                   2 * around);
}

void SentenceView::refresh() {
    const Theme& theme = Theme::of(palette());
    document()->clear();
    QTextCursor cursor(document());
    for (const TextRun& run :
         splitAtBadges(m_standIn.isEmpty() ? qText(sentenceAt(m_controller.debugger())) : m_standIn)) {
        QTextCharFormat format;
        format.setForeground(m_standIn.isEmpty() ? theme.text : theme.mutedText);
        if (run.id) {
            format.setAnchor(true);
            format.setAnchorHref('#' + QUrl::toPercentEncoding(run.text));
            format.setForeground(badgeTextColour(run.id, theme));
            format.setFontWeight(QFont::Bold);
            format.setFontUnderline(run.id == m_controller.selection().badge());
        }
        cursor.insertText(run.text, format);
    }
    moveCursor(QTextCursor::Start);
}

} // namespace tickscope::ui
