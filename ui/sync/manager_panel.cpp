#include "core/sync/sync_words.h"
#include "ui/display_text.h"
#include "ui/models/sync_at_cursor.h"
#include "ui/panels/list_panel.h"
#include "ui/sync/sync_feature.h"

#include <QAbstractItemView>
#include <QComboBox>

namespace tickscope::ui {
namespace {

/// A row has room for a few entries only, however many there are.
template <typename Range, typename Describe>
QString listed(const Range& entries, const Describe& describe, const QString& none) {
    constexpr qsizetype most = 12;
    QStringList texts;
    for (auto entry = entries.begin(); entry != entries.end() && texts.size() <= most; ++entry) {
        if (const QString text = describe(*entry); !text.isEmpty()) {
            texts << (texts.size() == most ? QString("…") : text);
        }
    }
    return texts.isEmpty() ? none : texts.join("; ");
}

class ManagerModel : public RowModel {
public:
    explicit ManagerModel(Controller& controller) : RowModel(controller) { follow(Changed::Cursor); }

protected:
    std::size_t reload(Changes /*changes*/, Summary& summary) override {
        m_rows.clear();
        m_state = SyncState::of(debugger().world());
        summary.emptyText = noManagerText();
        if (m_state == nullptr) {
            return 0;
        }
        addServerRows();
        addNetworkRows();
        for (PlayerIndex player = 0; player < m_state->players.size(); ++player) {
            addPlayerRow(player);
        }
        const auto lit = std::ranges::find(m_rows, true, &Row::lit);
        summary.focusRow = lit == m_rows.end() ? std::nullopt : std::optional(static_cast<int>(lit - m_rows.begin()));
        return m_rows.size();
    }

    Row makeRow(std::size_t index) const override { return m_rows[index]; }
    void activateRow(std::size_t /*index*/) override {}

private:
    QString tardisName(TardisIndex tardis) const { return qText(m_state->model->tardisName(tardis)); }
    QString playerName(PlayerIndex player) const { return qText(m_state->model->playerName(player)); }
    QString tardisNames(const std::vector<TardisIndex>& tardises) const {
        return listed(tardises, [this](TardisIndex tardis) { return tardisName(tardis); }, {}).replace(';', ',');
    }

    void add(const QString& label, const QString& text, std::initializer_list<StepKind> litBy) {
        m_rows.push_back({.style = Row::Style::Field,
                          .title = label,
                          .detail = text,
                          .lit = std::ranges::count(litBy, debugger().step().kind) != 0});
    }

    void addServerRows() {
        using enum StepKind;
        const SyncState& state = *m_state;
        const Protocol& protocol = state.model->protocol;
        add(tr("Store"),
            tr("%1 of %2 loaded, %3 serialised")
                .arg(countText(state.totals.tardisesLoaded), countText(std::ssize(state.tardises)),
                     countText(state.totals.serialisations)),
            {LoadTardis, Serialise});
        if (protocol.sendsWithChunk) {
            const auto describe = [this](const auto& mark) {
                return mark.second.empty() ? QString() : qText(chunkText(mark.first)) + ": " + tardisNames(mark.second);
            };
            add(tr("Marks"), listed(state.marks, describe, tr("none")), {MarkChunk});
        }
        if (protocol.changes != ChangeRule::PacketPerWrite) {
            add(tr("Dirty buffer"),
                listed(
                    state.dirty, [this](const auto& dirty) { return tardisName(dirty.first); }, tr("empty")),
                {MarkTardis, Flush});
        }
        if (protocol.changes == ChangeRule::DeltaPerTick) {
            const auto describe = [&](const auto& dirty) {
                const QString parts = qText(partsText(state.model->schema, dirty.second.queue));
                return parts.isEmpty() ? parts : tardisName(dirty.first) + ": " + parts;
            };
            add(tr("Delta queue"), listed(state.dirty, describe, tr("empty")), {QueueDelta});
        }
        if (protocol.gate) {
            PlayerIndex player = 0;
            const auto describe = [&](const Connection& connection) {
                const QString name = playerName(player++);
                return connection.queue.empty() ? QString() : name + ": " + tardisNames(connection.queue);
            };
            add(tr("Send queue"), listed(state.connections, describe, tr("empty")), {HoldSend});
        }
    }

    void addNetworkRows() {
        const auto describeMessage = [](const auto& entry) {
            return tr("%1 due in tick %2").arg(qText(kindText(*entry.second)), countText(entry.second->due));
        };
        add(tr("In flight"), listed(m_state->inFlight, describeMessage, tr("nothing")),
            {StepKind::SendPacket, StepKind::Deliver});
        const auto describeWaiting = [this](const auto& entry) {
            return tr("%1: %2 waiting for %3")
                .arg(playerName(entry.first.first), countText(entry.second), tardisName(entry.first.second));
        };
        add(tr("Callbacks"), listed(m_state->waitingCallbacks, describeWaiting, tr("none waiting")),
            {StepKind::WaitCallback, StepKind::RunCallback});
    }

    void addPlayerRow(PlayerIndex index) {
        const SyncPlayer& player = m_state->players[index];
        QStringList facts{!player.online ? tr("offline")
                          : player.chunks.size() == 1
                              ? tr("tracks %1").arg(qText(chunkText(player.chunks.front())))
                              : tr("tracks %1 chunks").arg(countText(std::ssize(player.chunks)))};
        if (player.inside != nobody) {
            facts.prepend(tr("inside %1").arg(tardisName(player.inside)));
        }
        if (!player.carries.empty()) {
            facts << tr("carries %1").arg(tardisNames(player.carries));
        }
        if (player.latency != 0) {
            facts << tr("latency %1").arg(player.latency);
        }
        add(playerName(index), facts.join(", "), {StepKind::Action, StepKind::TrackChunk});
        const SyncEvent* event = currentSyncEvent(debugger());
        m_rows.back().lit &= event != nullptr && event->player == index;
    }

    const SyncState* m_state = nullptr;
    std::vector<Row> m_rows;
};

} // namespace

Panel* makeManagerPanel(Controller& controller) {
    auto* panel = new ListPanel(Panel::tr("TARDIS Manager"), new ManagerModel(controller));
    auto* protocols = new QComboBox;
    protocols->setAccessibleName(Panel::tr("Protocol"));
    protocols->setFont(uiFont(12));
    protocols->setFixedSize(132, 22);
    for (const std::string_view name : protocolNames) {
        protocols->addItem(qText(name));
    }
    for (const std::string_view name : protocolSwitchNames) {
        protocols->addItem("delta+" + qText(name));
    }
    protocols->view()->setMinimumWidth(170);
    protocols->setMaxVisibleItems(20);
    panel->addHeaderField(protocols);
    QObject::connect(protocols, &QComboBox::textActivated, &controller,
                     [&controller](const QString& name) { chooseProtocol(controller, name); });
    controller.watch(protocols, Changed::Scenario | Changed::Status, [&controller, protocols] {
        const QString name = qText(controller.scenario().sync.protocol);
        if (protocols->findText(name) < 0) {
            protocols->addItem(name);
        }
        protocols->setCurrentText(name);
        protocols->setToolTip(Panel::tr("The protocol: %1").arg(name));
    });
    return panel;
}

} // namespace tickscope::ui
