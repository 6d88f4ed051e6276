#include "core/sync/sync_words.h"
#include "ui/display_text.h"
#include "ui/models/sync_at_cursor.h"
#include "ui/sync/sync_feature.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/panel.h"

#include <QAbstractScrollArea>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace tickscope::ui {
namespace {

constexpr int headHeight = 34;
constexpr int arrowRowHeight = 32;
constexpr int tickGutter = 40;
constexpr int narrowestLane = 64;

/// The recent messages as arrows between the server's line and the players'. A click goes to where one was sent.
class SequenceDiagram : public QAbstractScrollArea {
public:
    explicit SequenceDiagram(Controller& controller) : m_controller(controller) {
        setAccessibleName(tr("Sequence diagram"));
        setFrameShape(NoFrame);
        viewport()->setBackgroundRole(QPalette::Base);
        verticalScrollBar()->setSingleStep(arrowRowHeight);
        horizontalScrollBar()->setSingleStep(narrowestLane);
        controller.watch(this, Changed::Cursor, [this] { reload(); });
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fitScrollBars(); }

    void mousePressEvent(QMouseEvent* event) override {
        const auto row =
            static_cast<std::size_t>((event->pos().y() - headHeight + verticalScrollBar()->value()) / arrowRowHeight);
        if (event->button() == Qt::LeftButton && event->pos().y() > headHeight && row < m_arrows.size()) {
            goToSending(m_arrows[row].message);
        }
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::of(palette());
        const QRect area = viewport()->rect();
        QPainter painter(viewport());
        painter.setFont(uiFont(12));
        if (m_arrows.empty()) {
            painter.setPen(theme.mutedText);
            painter.drawText(area.adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                             m_lanes.isEmpty() ? noManagerText() : tr("Nothing has been sent so far."));
            paintHeads(painter, theme);
            return;
        }
        for (int lane = 0; lane < m_lanes.size(); ++lane) {
            painter.fillRect(laneX(lane), 0, 1, area.height(), theme.border);
        }
        int top = headHeight - verticalScrollBar()->value();
        for (const Arrow& arrow : m_arrows) {
            if (const QRect row(0, top, area.width(), arrowRowHeight); row.intersects(area)) {
                paintArrow(painter, theme, arrow, row);
            }
            top += arrowRowHeight;
        }
        paintHeads(painter, theme);
    }

private:
    struct Arrow {
        std::shared_ptr<const Message> message;
        int lane = 0;
        QString text;
        bool startsTick = false;
        bool inFlight = false;
        bool current = false;
    };

    void reload() {
        m_arrows.clear();
        m_lanes.clear();
        m_staleLanes.clear();
        if (const SyncState* state = SyncState::of(m_controller.world())) {
            addArrows(*state);
        }
        fitScrollBars();
        viewport()->update();
    }

    void addArrows(const SyncState& state) {
        // Of a crowd, only those who have been sent something or whose copy is wrong.
        constexpr std::size_t mostIdleLanes = 32;
        std::map<PlayerIndex, int> lanes;
        for (PlayerIndex player = 0; player < std::min(state.players.size(), mostIdleLanes); ++player) {
            lanes[player];
        }
        for (const auto& [key, kind] : state.faults) {
            lanes[key.first];
        }
        for (const auto& [serial, message] : state.recent) {
            lanes[message->player];
        }
        m_lanes << tr("Server");
        for (auto& [player, lane] : lanes) {
            lane = static_cast<int>(m_lanes.size());
            m_lanes << qText(state.model->playerName(player));
        }
        for (const auto& [key, kind] : state.faults) {
            m_staleLanes.insert(lanes[key.first]);
        }
        for (const auto& [serial, message] : state.recent) {
            const QString size = message->packet ? "  " + bytesText(std::ssize(message->packet->bytes)) : QString();
            m_arrows.push_back({message, lanes[message->player], qText(messageText(*state.model, *message)) + size,
                                m_arrows.empty() || m_arrows.back().message->sent != message->sent,
                                state.isInFlight(*message), isCurrentMessage(m_controller.debugger(), *message)});
        }
    }

    /// And brings the current message, or else the last, into view, and a player whose copy is stale.
    void fitScrollBars() {
        const int room = viewport()->height() - headHeight;
        verticalScrollBar()->setRange(0, std::max(0, static_cast<int>(m_arrows.size()) * arrowRowHeight + 8 - room));
        verticalScrollBar()->setPageStep(room);
        horizontalScrollBar()->setRange(
            0, std::max(0, tickGutter + static_cast<int>(m_lanes.size()) * narrowestLane - viewport()->width()));
        horizontalScrollBar()->setPageStep(viewport()->width());
        if (!m_staleLanes.empty()) {
            horizontalScrollBar()->setValue(tickGutter + (*m_staleLanes.begin() + 1) * narrowestLane -
                                            viewport()->width());
        }
        const auto current = static_cast<int>(std::ranges::find(m_arrows, true, &Arrow::current) - m_arrows.begin());
        verticalScrollBar()->setValue((current + 2) * arrowRowHeight - room);
        setAccessibleDescription(m_lanes.join(", "));
    }

    int laneX(int lane) const {
        const int first = tickGutter + narrowestLane / 2;
        const int spread = viewport()->width() - first - narrowestLane / 2 - 4;
        return first + lane * std::max(narrowestLane, spread / std::max(1, static_cast<int>(m_lanes.size()) - 1)) -
               horizontalScrollBar()->value();
    }

    void paintHeads(QPainter& painter, const Theme& theme) const {
        painter.fillRect(0, 0, viewport()->width(), headHeight - 4, theme.surface);
        painter.setFont(uiFont(12, QFont::DemiBold));
        for (int lane = 0; lane < m_lanes.size(); ++lane) {
            const QRect head(laneX(lane) - narrowestLane / 2 + 2, 8, narrowestLane - 4, 22);
            const bool isStale = m_staleLanes.contains(lane);
            paintPlate(painter, head,
                       lane == 0 ? theme.accentFill
                       : isStale ? theme.warningFill
                                 : theme.raised,
                       isStale ? theme.warning : theme.border);
            painter.setPen(isStale ? theme.warning : theme.text);
            painter.drawText(head, Qt::AlignCenter,
                             painter.fontMetrics().elidedText((isStale ? "≠ " : "") + m_lanes[lane], Qt::ElideRight,
                                                              head.width() - 6));
        }
    }

    /// One that is still in flight is dashed, and stops short.
    void paintArrow(QPainter& painter, const Theme& theme, const Arrow& arrow, const QRect& row) const {
        const Message& message = *arrow.message;
        if (arrow.current) {
            painter.fillRect(row, withAlpha(theme.litFill, 0.85F));
            painter.fillRect(0, row.top(), 3, row.height(), theme.lit);
        }
        if (arrow.startsTick) {
            painter.fillRect(0, row.top(), row.width(), 1, withAlpha(theme.border, 0.7F));
            painter.setFont(uiFont(11, QFont::DemiBold));
            painter.setPen(theme.mutedText);
            painter.drawText(row.adjusted(8, 3, 0, 0), Qt::AlignTop, tr("t%1").arg(message.sent));
        }
        const qreal from = laneX(message.toServer() ? arrow.lane : 0) + 0.5;
        const qreal target = laneX(message.toServer() ? 0 : arrow.lane) + 0.5;
        const qreal way = target > from ? 1 : -1;
        const QPointF tip(target - (arrow.inFlight ? 22 * way : 0), row.bottom() - 6.5);
        const QColor ink = !message.packet                ? theme.mutedText
                           : isFull(message.packet->kind) ? theme.warning
                                                          : theme.accent;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(ink, message.packet && isFull(message.packet->kind) ? 2.4 : 1.2,
                            arrow.inFlight ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(QPointF(from, tip.y()), tip - QPointF(6 * way, 0));
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawPolygon(QPolygonF({tip, tip + QPointF(-8 * way, -4), tip + QPointF(-8 * way, 4)}));

        const QString text = arrow.text + (message.due > message.sent ? tr(", due t%1").arg(message.due) : QString());
        const int left = std::max(laneX(0), tickGutter) + 7;
        painter.setFont(uiFont(12));
        painter.setPen(message.packet ? theme.text : theme.mutedText);
        painter.drawText(QRect(left, row.top() + 4, row.width() - left, 16), Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideMiddle, row.width() - left - 4));
    }

    /// By value, as the move replaces the arrows.
    void goToSending(std::shared_ptr<const Message> message) {
        m_controller.drive([message = std::move(message)](Debugger& debugger, const Monitor& monitor) {
            debugger.seek(Moment{message->sent, 0}, monitor);
            const Journal& journal = debugger.journal();
            const auto step = std::ranges::find_if(journal.steps, [&](const Step& each) {
                return each.kind == StepKind::SendPacket &&
                       syncEventOf(journal, each)->message->serial == message->serial;
            });
            debugger.seek(Moment{debugger.cursor().tick, static_cast<StepIndex>(step - journal.steps.begin())});
        });
    }

    Controller& m_controller;
    QStringList m_lanes;
    std::set<int> m_staleLanes;
    std::vector<Arrow> m_arrows;
};

} // namespace

Panel* makeSequencePanel(Controller& controller) {
    auto* panel = new Panel(Panel::tr("Sequence"));
    panel->setCaption(Panel::tr("dashed while in flight"));
    panel->addContent(new SequenceDiagram(controller));
    return panel;
}

} // namespace tickscope::ui
