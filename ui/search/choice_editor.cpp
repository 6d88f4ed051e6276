#include "ui/search/choice_editor.h"

#include "core/blocks/block_text.h"
#include "ui/display_text.h"
#include "ui/editing/block_editor.h"
#include "ui/editing/build_dialogs.h"
#include "ui/editing/forms.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>

namespace tickscope::ui {
namespace {

bool differsOnlyInFacing(Cell a, Cell b, const BlockSet& blocks) {
    const QRegularExpression facing("facing=\\w+");
    return qText(blockText(a, blocks)).remove(facing) == qText(blockText(b, blocks)).remove(facing);
}

} // namespace

ChoiceEditor::ChoiceEditor(std::vector<BlockChoice> choices, BlockSet blocks)
    : m_choices(std::move(choices)), m_blocks(std::move(blocks)), m_list(new QListWidget) {
    m_list->setAccessibleName(tr("Choices"));
    m_list->setIconSize({22, 22});
    m_list->setFixedHeight(220);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_list, 0, 0, 1, 3);
    const auto addButton = [&](int column, const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, run);
        grid->addWidget(button, 1, column);
        return button;
    };
    addButton(0, tr("Add…"), [this] { askForChoice(-1); });
    QPushButton* change = addButton(1, tr("Change…"), [this] { askForChoice(m_list->currentRow()); });
    QPushButton* remove = addButton(2, tr("Remove"), [this] {
        m_choices.erase(m_choices.begin() + m_list->currentRow());
        showChoices(m_list->currentRow());
    });
    connect(m_list, &QListWidget::itemDoubleClicked, change, &QPushButton::click);
    connect(m_list, &QListWidget::currentRowChanged, this, [=](int row) {
        change->setEnabled(row >= 0);
        remove->setEnabled(row >= 0);
    });
    showChoices(0);
}

void ChoiceEditor::askForChoice(int row) {
    const BlockChoice shown = row < 0 ? BlockChoice{Cell{BlockId::Stone}} : m_choices.at(static_cast<std::size_t>(row));
    auto* dialog = new FormDialog(*this, tr("A block to choose"), row < 0 ? tr("Add") : tr("Change"));
    QSpinBox* weight = numberBox(tr("Weight"), 1, maxChoiceWeight, shown.weight);
    weight->setToolTip(tr("A random search draws it so many times as often as a choice of weight 1"));
    auto* turned = new QCheckBox(tr("Facing every way, as a choice each"));
    const auto read =
        addContentRows(*dialog, {.cell = shown.cell, .te = shown.te ? TeSetup{*shown.te} : DefaultTe{}}, m_blocks);
    dialog->addRow(tr("Weight"), weight);
    dialog->addRow({}, turned);
    dialog->ask([=, this] {
        const BlockEntry entry = read();
        const auto* te = std::get_if<TeData>(&entry.te);
        BlockChoice choice{entry.cell, te != nullptr ? std::optional(*te) : std::nullopt, weight->value()};
        row < 0 ? store(choice) : static_cast<void>(m_choices.at(static_cast<std::size_t>(row)) = choice);
        for (int meta = 0; turned->isChecked() && meta < 16; ++meta) {
            choice.cell = entry.cell.withMeta(meta);
            if (m_blocks.isEverGiven(choice.cell) && differsOnlyInFacing(choice.cell, entry.cell, m_blocks)) {
                store(choice);
            }
        }
        showChoices(row < 0 ? static_cast<int>(m_choices.size()) : row);
    });
}

void ChoiceEditor::store(const BlockChoice& choice) {
    if (std::ranges::count(m_choices, choice) == 0) {
        m_choices.push_back(choice);
    }
}

void ChoiceEditor::showChoices(int currentRow) {
    m_list->clear();
    for (const BlockChoice& choice : m_choices) {
        const QString text = qText(blockText(choice.cell, m_blocks)) + (choice.te ? tr(", with contents") : QString()) +
                             (choice.weight == 1 ? QString() : tr(", weight %1").arg(choice.weight));
        m_list->addItem(new QListWidgetItem(iconOfBlock(choice.cell, m_blocks), text));
    }
    m_list->setCurrentRow(std::min(currentRow, m_list->count() - 1));
}

} // namespace tickscope::ui
