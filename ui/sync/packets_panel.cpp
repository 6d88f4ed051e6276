#include "core/sync/sync_words.h"
#include "ui/display_text.h"
#include "ui/models/sync_at_cursor.h"
#include "ui/panels/list_panel.h"
#include "ui/sync/sync_feature.h"

namespace tickscope::ui {
namespace {

/// The recent messages, oldest first. One that is opened shows what its bytes decode to.
class PacketModel : public RowModel {
public:
    explicit PacketModel(Controller& controller) : RowModel(controller) { follow(Changed::Cursor); }

    void toggleFold(int index) override {
        if (row(index).fold >= Row::Fold::Open) {
            const std::uint64_t serial = m_serials[static_cast<std::size_t>(index)];
            m_opened = m_opened == serial ? std::nullopt : std::optional(serial);
            refresh(Changed::Folding);
        }
    }

protected:
    std::size_t reload(Changes changes, Summary& summary) override {
        m_rows.clear();
        m_serials.clear();
        const SyncState* state = SyncState::of(debugger().world());
        summary.emptyText = state == nullptr ? noManagerText() : tr("Nothing has been sent so far.");
        if (state == nullptr) {
            return 0;
        }
        if (changes.testFlag(Changed::Scenario)) {
            m_opened.reset();
        }
        std::optional<int> focus;
        for (const auto& [serial, message] : state->recent) {
            const bool isCurrent = isCurrentMessage(debugger(), *message);
            m_rows.push_back(rowOf(*state, *message, isCurrent));
            if (m_opened == serial && message->packet) {
                addDecodedRows(*state->model, *message->packet);
            }
            if (isCurrent) {
                focus = static_cast<int>(m_serials.size());
            }
            m_serials.resize(m_rows.size(), serial);
        }
        if (changes.testFlag(Changed::Cursor) && !m_rows.empty()) {
            summary.focusRow = focus.value_or(static_cast<int>(m_rows.size()) - 1);
        }
        summary.caption =
            tr("%1 so far, %2").arg(countText(state->totals.all.packets), bytesText(state->totals.all.bytes));
        return m_rows.size();
    }

    Row makeRow(std::size_t index) const override { return m_rows[index]; }
    void activateRow(std::size_t index) override { toggleFold(static_cast<int>(index)); }

private:
    Row rowOf(const SyncState& state, const Message& message, bool isCurrent) const {
        const QString player = qText(state.model->playerName(message.player));
        const QString tick = tr("t%1").arg(message.sent);
        const Row::Fold fold = m_opened == message.serial ? Row::Fold::Open : Row::Fold::Closed;
        return {.mark = state.isInFlight(message) ? Row::Mark::Pending : Row::Mark::Done,
                .fold = message.packet ? fold : Row::Fold::Leaf,
                .style = message.packet ? Row::Style::Plain : Row::Style::Muted,
                .title = qText(kindText(message)),
                .detail = (message.toServer() ? tr("← %1: %2") : tr("→ %1: %2"))
                              .arg(player, qText(contentText(*state.model, message))),
                .tag = message.packet ? bytesText(std::ssize(message.packet->bytes)) + "  " + tick : tick,
                .lit = isCurrent};
    }

    void addDecodedRows(const SyncModel& model, const Packet& packet) {
        const auto add = [this](const QString& name, const QString& value, Row::Style style) {
            m_rows.push_back({.mark = Row::Mark::Blank,
                              .depth = 1,
                              .fold = Row::Fold::Leaf,
                              .style = style,
                              .title = name,
                              .detail = value});
        };
        for (const DecodedPacket::Entry& entry : decodePacket(model.schema, packet.kind, packet.bytes).entries) {
            add(qText(model.tardisName(entry.tardis)), tr("by its UUID"), Row::Style::Heading);
            for (const auto& [property, value] : entry.values) {
                add(qText(model.schema.nameOf(property)), qText(syncValueText(value)), Row::Style::Plain);
            }
        }
    }

    std::vector<Row> m_rows;
    /// Of each row's message.
    std::vector<std::uint64_t> m_serials;
    std::optional<std::uint64_t> m_opened;
};

} // namespace

Panel* makePacketsPanel(Controller& controller) {
    return new ListPanel(Panel::tr("Packets"), new PacketModel(controller));
}

} // namespace tickscope::ui
