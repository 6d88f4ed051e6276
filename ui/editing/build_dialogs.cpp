#include "ui/editing/build_dialogs.h"

#include "core/scenario/start_state_edits.h"
#include "ui/display_text.h"
#include "ui/editing/block_editor.h"
#include "ui/editing/forms.h"
#include "ui/editing/te_editor.h"
#include "ui/main_window.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace tickscope::ui {

std::function<BlockEntry()> addContentRows(FormDialog& dialog, const BlockEntry& entry, const BlockSet& blocks) {
    const auto* given = std::get_if<TeData>(&entry.te);
    auto* block = new BlockEditor(entry.cell, blocks, BlockEditor::Kind::Choosable);
    auto* te = new TeEditor(given != nullptr                         ? *given
                            : std::holds_alternative<NoTe>(entry.te) ? std::nullopt
                                                                     : ownTeOf(entry.cell.id(), blocks),
                            *blocks.version());
    block->edited = [=](Cell before) {
        const auto typeIn = [blocks](Cell cell) {
            const std::optional<TeData> own = ownTeOf(cell.id(), blocks);
            return own ? std::optional(typeOf(*own)) : std::nullopt;
        };
        // A TE that was chosen not to fit stays.
        if (te->type() == typeIn(before) && te->type() != typeIn(block->cell())) {
            te->setTe(ownTeOf(block->cell().id(), blocks));
        }
    };
    dialog.addRow(block);
    dialog.addRow(te);
    return [=] {
        BlockEntry result{.cell = block->cell()};
        if (const std::optional<TeData> data = te->te(); data != ownTeOf(result.cell.id(), blocks)) {
            result.te = data ? TeSetup{*data} : NoTe{};
        }
        return result;
    };
}

void askToEditCell(MainWindow& window, BlockPos pos) {
    Controller& controller = window.controller();
    const QString place = qText(toString(pos));
    auto* dialog = new FormDialog(window, QObject::tr("Block and TE at %1").arg(place), QObject::tr("Apply"));
    const auto read = addContentRows(*dialog, entryAt(controller.scenario(), pos).value_or(BlockEntry{}),
                                     controller.scenario().settings.blockSet());
    dialog->ask([&controller, read, pos, place] {
        const BlockEntry entry = read();
        controller.edit(QObject::tr("edit %1").arg(place),
                        withCellReplaced(controller.scenario(), pos, entry.cell, entry.te));
    });
}

void askToFill(MainWindow& window, const BlockEntry& proposal) {
    Controller& controller = window.controller();
    const BlockSet blocks = controller.scenario().settings.blockSet();
    auto* dialog = new FormDialog(window, QObject::tr("Fill a box"), QObject::tr("Fill"));
    auto* from = new PositionEditor(QObject::tr("From"), proposal.box.min, *blocks.version());
    auto* to = new PositionEditor(QObject::tr("To"), proposal.box.max, *blocks.version());
    dialog->addRow(QObject::tr("From"), from);
    dialog->addRow(QObject::tr("To"), to);
    dialog->ask([&controller, from, to, read = addContentRows(*dialog, proposal, blocks)] {
        BlockEntry entry = read();
        entry.box = BlockBox::spanning(from->position(), to->position());
        controller.edit(QObject::tr("fill"), withBoxFilled(controller.scenario(), entry));
    });
}

void askForDetails(MainWindow& window) {
    Controller& controller = window.controller();
    const Scenario& scenario = controller.scenario();
    auto* dialog = new FormDialog(window, QObject::tr("Scenario details"), QObject::tr("Apply"));
    const auto add = [dialog](const QString& label, auto* field) {
        field->setAccessibleName(label);
        dialog->addRow(label, field);
        return field;
    };
    auto* title = add(QObject::tr("Title"), new QLineEdit(qText(scenario.title)));
    auto* description = add(QObject::tr("Description"), new QPlainTextEdit(qText(scenario.description)));
    auto* credit = add(QObject::tr("Credit"), new QLineEdit(qText(scenario.credit)));
    auto* ticks = add(QObject::tr("Last tick"), numberBox({}, 0, maxTicks, scenario.ticks));
    auto* depth =
        add(QObject::tr("Max depth"), numberBox({}, 1, largestMaxDepth, static_cast<int>(scenario.settings.maxDepth)));
    auto* luck = add(QObject::tr("Luck"), luckBox(scenario.settings.luck));
    auto* light = add(QObject::tr("Light"), numberBox({}, -1, 15, scenario.settings.light.value_or(-1)));
    auto* drops =
        add(QObject::tr("Drops"), choiceBox({}, {QObject::tr("are entities"), QObject::tr("are only counted")}));
    light->setSpecialValueText(QObject::tr("the world's own, at noon"));
    light->setToolTip(QObject::tr("What the rules read as the light, everywhere"));
    drops->setCurrentIndex(static_cast<int>(scenario.settings.drops));
    description->setTabChangesFocus(true);
    description->setFixedHeight(110);
    description->setPlaceholderText(QObject::tr("What to look for"));
    credit->setPlaceholderText(QObject::tr("Who found it"));
    depth->setToolTip(QObject::tr("With this many calls open, the next one crashes with StackOverflowError"));
    dialog->ask([=, &controller] {
        Scenario edited = controller.scenario();
        edited.title = title->text().toStdString();
        edited.description = description->toPlainText().toStdString();
        edited.credit = credit->text().toStdString();
        edited.ticks = ticks->value();
        edited.settings.maxDepth = static_cast<std::uint32_t>(depth->value());
        edited.settings.luck = luck->value();
        edited.settings.light = light->value() < 0 ? std::nullopt : std::optional(light->value());
        edited.settings.drops = static_cast<DropMode>(drops->currentIndex());
        controller.edit(QObject::tr("change the details"), std::move(edited));
    });
}

} // namespace tickscope::ui
