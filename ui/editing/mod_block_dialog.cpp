#include "ui/editing/mod_block_dialog.h"

#include "core/blocks/custom_blocks.h"
#include "core/scenario/mod_blocks.h"
#include "ui/display_text.h"
#include "ui/editing/block_editor.h"
#include "ui/editing/forms.h"
#include "ui/editing/target.h"
#include "ui/main_window.h"
#include "ui/models/scene_at_cursor.h"
#include "ui/panels/scene_view.h"
#include "ui/widgets/controls.h"

#include <QComboBox>

namespace tickscope::ui {
namespace {

struct Likeness {
    const char* block;
    const char* words;
};

constexpr auto likenesses = std::to_array<Likeness>({{"stone", "a solid cube, like stone"},
                                                     {"obsidian", "a solid cube that no piston moves, like obsidian"},
                                                     {"glass", "a cube that carries no power, like glass"},
                                                     {"rail", "a flat thing that pistons push, like a rail"},
                                                     {"air", "a small thing that pistons break, like a flower"}});

const CustomBlock* definitionOf(BlockId id, const Scenario& scenario) {
    return scenario.settings.customBlocks ? scenario.settings.customBlocks->find(id) : nullptr;
}

/// -1 if its definition is like none of them.
int likenessOf(const CustomBlock& block) {
    const auto found = std::ranges::find_if(likenesses, [&](const Likeness& likeness) {
        BlockTraits traits = traitsLike(likeness.block);
        traits.exists = block.traits.exists;
        traits.container = block.traits.container;
        traits.setMetaMarksDirty = block.traits.setMetaMarksDirty;
        return traits == block.traits;
    });
    return found == likenesses.end() ? -1 : static_cast<int>(found - likenesses.begin());
}

} // namespace

void askAboutModBlock(MainWindow& window) {
    Controller& controller = window.controller();
    const BlockSet shown = shownBlocksOf(controller.scenario());
    std::map<BlockId, std::int64_t> found = modBlocksIn(controller.scenario());
    // A later version's blocks have their true traits.
    std::erase_if(found, [&](const auto& entry) { return !shown.version() && shown.traits(entry.first).exists; });
    if (found.empty()) {
        window.scene().notify(QObject::tr("This scenario has no block of a mod."));
        return;
    }

    auto* dialog = new FormDialog(window, QObject::tr("What a mod's block is taken for"), QObject::tr("Apply"));
    QComboBox* ids = choiceBox(QObject::tr("Block"));
    for (const auto& [id, cells] : found) {
        ids->addItem(QObject::tr("id %1, ×%2").arg(numberOf(id)).arg(countText(cells)), numberOf(id));
    }
    if (const std::optional<BlockBox> selected = selectedBox(controller)) {
        ids->setCurrentIndex(std::max(0, ids->findData(numberOf(controller.world().storedCell(selected->min).id()))));
    }
    QComboBox* likeness = choiceBox(QObject::tr("Take it for"));
    for (const Likeness& each : likenesses) {
        likeness->addItem(QObject::tr(each.words));
    }
    QLabel* present = mutedLabel();
    present->setWordWrap(true);
    present->setMinimumHeight(36);
    const auto showPresent = [=, &controller] {
        const CustomBlock* defined = definitionOf(chosenBlock(*ids), controller.scenario());
        const int index = defined != nullptr ? likenessOf(*defined) : -1;
        likeness->setCurrentIndex(std::max(0, index));
        present->setText(defined == nullptr
                             ? QObject::tr("So far it is a guess: a solid cube where something rests on it.")
                         : index < 0 ? QObject::tr("So far it is what the scenario's file defines.")
                                     : QObject::tr("So far it is taken for %1.").arg(likeness->currentText()));
    };
    QObject::connect(ids, &QComboBox::currentIndexChanged, dialog, showPresent);
    showPresent();
    dialog->addRow(ids->accessibleName(), ids);
    dialog->addRow(likeness->accessibleName(), likeness);
    dialog->addRow(present);
    dialog->ask([=, &controller] {
        const BlockTraits traits = traitsLike(likenesses.at(static_cast<std::size_t>(likeness->currentIndex())).block);
        controller.edit(QObject::tr("correct block %1").arg(numberOf(chosenBlock(*ids))),
                        withModBlock(controller.scenario(), chosenBlock(*ids), traits));
    });
}

} // namespace tickscope::ui
