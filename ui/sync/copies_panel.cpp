#include "ui/display_text.h"
#include "ui/models/sync_at_cursor.h"
#include "ui/sync/sync_feature.h"
#include "ui/sync/text_table.h"
#include "ui/widgets/panel.h"

#include <QComboBox>
#include <QHeaderView>

namespace tickscope::ui {
namespace {

using Tone = TextTable::Tone;

/// One TARDIS's values on the server beside each client's. It follows the step and the selected TE.
class CopiesPanel : public Panel {
public:
    explicit CopiesPanel(Controller& controller)
        : Panel(tr("Copies")), m_controller(controller), m_tardises(new QComboBox),
          m_table(new TextTable(tr("Copies"))) {
        m_tardises->setAccessibleName(tr("TARDIS shown"));
        m_tardises->setFont(uiFont(12));
        m_tardises->setFixedSize(116, 22);
        m_table->setEmptyText(noManagerText());
        m_table->setSelectionMode(QAbstractItemView::NoSelection);
        m_table->horizontalHeader()->setMinimumSectionSize(72);
        addHeaderWidget(m_tardises);
        addContent(m_table);
        connect(m_tardises, &QComboBox::activated, this, [this] { showValues(); });
        controller.watch(this, Changed::Scenario, [this] { listTardises(); });
        controller.watch(this, Changed::Cursor, [this] { followStep(); });
        controller.watch(this, Changed::Selection, [this] { followSelection(); });
    }

private:
    const SyncState* state() const { return SyncState::of(m_controller.world()); }

    void listTardises() {
        const QString shown = m_tardises->currentText();
        m_tardises->clear();
        for (const TardisSetup& tardis : m_controller.scenario().sync.tardises) {
            m_tardises->addItem(qText(tardis.name));
        }
        m_tardises->setCurrentText(shown);
    }

    void followStep() {
        if (const SyncEvent* event = currentSyncEvent(m_controller.debugger());
            event != nullptr && event->tardis != nobody) {
            m_tardises->setCurrentIndex(static_cast<int>(event->tardis));
        } else if (state() != nullptr && !state()->faults.empty() && m_controller.selection().empty()) {
            m_tardises->setCurrentIndex(static_cast<int>(state()->faults.begin()->first.second));
        }
        showValues();
    }

    void followSelection() {
        const World& world = m_controller.world();
        if (const auto* link = std::get_if<LinkedData>(&world[world.tes().find(m_controller.selection().te)].data)) {
            m_tardises->setCurrentText(qText(link->tardis()));
            showValues();
        }
    }

    /// Those who watch it or have a copy. Whoever's is known to be wrong comes first, and so is in view.
    std::vector<PlayerIndex> playersOf(TardisIndex tardis) const {
        constexpr std::size_t mostColumns = 32;
        std::vector<PlayerIndex> players;
        for (PlayerIndex player = 0; player < state()->players.size(); ++player) {
            if (state()->watches(player, tardis) || state()->copies.contains({player, tardis})) {
                players.push_back(player);
            }
        }
        std::ranges::stable_partition(players,
                                      [&](PlayerIndex player) { return state()->faults.contains({player, tardis}); });
        players.resize(std::min(players.size(), mostColumns));
        return players;
    }

    void showValues() {
        if (state() == nullptr || m_tardises->currentIndex() < 0) {
            m_table->setContent({}, {});
            setCaption({});
            return;
        }
        const auto tardis = static_cast<TardisIndex>(m_tardises->currentIndex());
        const std::vector<PlayerIndex> players = playersOf(tardis);
        const ServerTardis& server = state()->tardises[tardis];
        TextTable::Cells headings{{tr("Property")},
                                  {!server.exists  ? tr("Gone")
                                   : server.values ? tr("Server")
                                                   : tr("Store")}};
        for (const PlayerIndex player : players) {
            headings.push_back({qText(state()->model->playerName(player))});
        }
        m_table->setContent(headings, rowsOf(tardis, players));
        m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    }

    /// Stale ones come first, and then those that have changed since the start.
    std::vector<TextTable::Cells> rowsOf(TardisIndex tardis, const std::vector<PlayerIndex>& players) {
        const SyncModel& model = *state()->model;
        const TardisValues values = state()->peekValues(tardis);
        const TardisValues saved = state()->savedValues(tardis);
        const SyncEvent* event = currentSyncEvent(m_controller.debugger());
        const auto isStep = [&](Why why) { return event != nullptr && event->why == why && event->tardis == tardis; };
        std::array<std::vector<TextTable::Cells>, 3> groups;
        for (PropertyIndex property = 0; property < static_cast<PropertyIndex>(values.size()); ++property) {
            const bool isWritten = isStep(Why::WriteValue) && event->property == property;
            const bool hasChanged = isWritten || values[property] != saved[property];
            TextTable::Cells cells{{qText(model.schema.nameOf(property)), Tone::Muted},
                                   {qText(syncValueText(values[property])), isWritten ? Tone::Lit : Tone::Plain}};
            bool isStale = false;
            for (const PlayerIndex player : players) {
                const TardisValues* copy = state()->copyOf({player, tardis});
                if (copy == nullptr) {
                    cells.push_back({tr("no copy"), Tone::Muted});
                } else if (const QString text = qText(syncValueText((*copy)[property]));
                           (*copy)[property] != values[property]) {
                    const bool isLost = state()->faults.contains({player, tardis});
                    cells.push_back({"≠ " + text + (isLost ? tr(", stale") : QString()), Tone::Warning});
                    isStale = true;
                } else {
                    const bool isReceived = isStep(Why::StoreCopy) || (isStep(Why::PatchCopy) && hasChanged);
                    cells.push_back({text, isReceived && event->player == player ? Tone::Lit : Tone::Plain});
                }
            }
            groups[isStale ? 0 : hasChanged ? 1 : 2].push_back(std::move(cells));
        }
        setCaption(groups[0].empty()       ? QString()
                   : groups[0].size() == 1 ? tr("1 value differs")
                                           : tr("%1 values differ").arg(groups[0].size()));
        std::ranges::move(groups[1], std::back_inserter(groups[0]));
        std::ranges::move(groups[2], std::back_inserter(groups[0]));
        return std::move(groups[0]);
    }

    Controller& m_controller;
    QComboBox* m_tardises;
    TextTable* m_table;
};

} // namespace

Panel* makeCopiesPanel(Controller& controller) {
    return new CopiesPanel(controller);
}

} // namespace tickscope::ui
