#include "ui/panels/rule_panel.h"

#include "core/debugger/explain/explanation.h"
#include "ui/display_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextEdit>

namespace tickscope::ui {
namespace {

constexpr int gutterWidth = 18;
constexpr int indentWidth = 14;
constexpr int hangingIndent = 8;
constexpr int linePadding = 2;
constexpr auto versionMark = "◆";

bool sameLines(const RuleText& a, const RuleText& b) {
    return std::ranges::equal(a.lines, b.lines, [](const RuleText::Line& left, const RuleText::Line& right) {
        return left.text == right.text && left.indent == right.indent;
    });
}

} // namespace

class RulePanel::Listing : public QTextEdit {
public:
    Listing() {
        setAccessibleName(tr("Rule"));
        setFrameShape(NoFrame);
        setReadOnly(true);
        setAcceptDrops(false);
        setUndoRedoEnabled(false);
        setFont(uiFont(12));
    }

    void setRule(RuleText rule) {
        const bool same = sameLines(m_rule, rule);
        m_rule = std::move(rule);
        if (!same) {
            writeLines();
        }
        scrollToCurrent();
        viewport()->update();
    }

    QTextBlock currentBlock() const { return document()->findBlockByNumber(static_cast<int>(m_rule.current)); }

protected:
    void paintEvent(QPaintEvent* event) override {
        paintMarks();
        QTextEdit::paintEvent(event);
    }

    void resizeEvent(QResizeEvent* event) override {
        QTextEdit::resizeEvent(event);
        scrollToCurrent();
    }

private:
    void writeLines() {
        clear();
        QTextCursor cursor(document());
        for (const RuleText::Line& line : m_rule.lines) {
            if (&line != m_rule.lines.data()) {
                cursor.insertBlock();
            }
            QTextBlockFormat format;
            format.setLeftMargin(gutterWidth + line.indent * indentWidth + hangingIndent);
            format.setTextIndent(-hangingIndent);
            format.setRightMargin(14);
            format.setTopMargin(2 * linePadding);
            cursor.setBlockFormat(format);
            cursor.insertText(qText(line.text));
        }
        moveCursor(QTextCursor::Start);
    }

    /// In the document's coordinates.
    QRectF bandOf(const QTextBlock& block) const {
        const QRectF text = document()->documentLayout()->blockBoundingRect(block);
        return {0, text.top() - linePadding, static_cast<qreal>(viewport()->width()), text.height() + 2 * linePadding};
    }

    void scrollToCurrent() {
        const QRect band = bandOf(currentBlock()).toRect();
        const int context = std::clamp((viewport()->height() - band.height()) / 2, 0, 40);
        QScrollBar& bar = *verticalScrollBar();
        bar.setValue(
            std::min(std::max(bar.value(), band.bottom() + context - viewport()->height()), band.top() - context));
    }

    void paintMarks() {
        const Theme& theme = Theme::of(palette());
        QPainter painter(viewport());
        painter.translate(0, -verticalScrollBar()->value());
        painter.setPen(theme.mutedText);
        painter.setFont(uiFont(9));
        const qreal firstLine = fontMetrics().height() + 2 * linePadding;
        for (std::size_t index = 0; index < m_rule.lines.size(); ++index) {
            const QRectF band = bandOf(document()->findBlockByNumber(static_cast<int>(index)));
            if (index == m_rule.current) {
                painter.fillRect(band, theme.accentFill);
                paintLineIcon(painter, QRectF(5, band.top(), 12, firstLine), "current", theme.accent);
            }
            for (int level = 0; level < m_rule.lines[index].indent; ++level) {
                painter.fillRect(QRectF(gutterWidth + 7 + level * indentWidth, band.top(), 1, band.height()),
                                 withAlpha(theme.mutedText, 0.2F));
            }
            if (m_rule.lines[index].versionSpecific) {
                painter.drawText(QRectF(band.right() - 18, band.top(), 14, firstLine), Qt::AlignCenter, versionMark);
            }
        }
    }

    RuleText m_rule;
};

RulePanel::RulePanel(Controller& controller, QWidget* parent) : Panel(tr("Rule"), parent), m_listing(new Listing) {
    QLabel* legend = mutedLabel(tr("%1 by version").arg(versionMark));
    legend->setFont(uiFont(11));
    legend->setToolTip(tr("A line with this mark is not the same in every version."));
    addHeaderWidget(legend);
    addContent(m_listing);
    controller.watch(this, Changed::Cursor, [this, &controller, legend] {
        RuleText rule = ruleAt(controller.debugger());
        setCaption(qText(rule.title));
        legend->setVisible(std::ranges::any_of(rule.lines, &RuleText::Line::versionSpecific));
        m_listing->setRule(std::move(rule));
    });
}

QString RulePanel::currentLine() const {
    return m_listing->currentBlock().text();
}

} // namespace tickscope::ui
