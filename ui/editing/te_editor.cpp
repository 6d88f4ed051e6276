#include "ui/editing/te_editor.h"

#include "core/blocks/items.h"
#include "core/game/block_behaviour.h"
#include "core/scenario/scenario_limits.h"
#include "core/support/input_error.h"
#include "ui/display_text.h"
#include "ui/editing/forms.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace tickscope::ui {
namespace {

constexpr int noTe = -1;
constexpr int tallestInventory = 230;
constexpr int signLineLength = 15;

/// Only a save can bring a foreign TE.
bool isOffered(TeType type, GameVersion version) {
    try {
        checkTe(defaultTeData(type), version);
        return type != TeType::Foreign;
    } catch (const InputError&) {
        return false;
    }
}

QString slotLabel(TeType type, std::size_t slot) {
    const std::array furnaceSlots{QWidget::tr("Input"), QWidget::tr("Fuel"), QWidget::tr("Output")};
    if (type == TeType::Brewing && slot == BrewingData::ingredientSlot) {
        return QWidget::tr("Ingredient");
    }
    return type == TeType::Furnace ? furnaceSlots.at(slot) : QWidget::tr("Slot %1").arg(slot);
}

template <typename Number>
QSpinBox* boxForAny(const QString& name, Number value) {
    return numberBox(name, std::numeric_limits<Number>::min(), std::numeric_limits<Number>::max(), value);
}

} // namespace

std::optional<TeData> ownTeOf(BlockId id, const BlockSet& blocks) {
    return BehaviourTable::shared(blocks)->defaultTe(id);
}

ItemEditor::ItemEditor(const QString& name, ItemStack stack, GameVersion version)
    : m_initial(stack), m_version(version), m_item(new QLineEdit(stack.present ? qText(itemName(stack.id)) : "")),
      m_count(boxForAny(tr("%1 count").arg(name), stack.present ? stack.count : std::int8_t{1})),
      m_damage(boxForAny(tr("%1 damage").arg(name), stack.damage)) {
    QStringList names;
    for (const int id : itemIds(version)) {
        names.append(qText(itemName(id)));
    }
    names.sort();
    auto* completer = new QCompleter(names, this);
    completer->setFilterMode(Qt::MatchContains);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_item->setCompleter(completer);
    m_item->setAccessibleName(name);
    m_item->setPlaceholderText(tr("Item name or id"));
    m_count->setPrefix("× ");
    m_damage->setPrefix(tr("damage "));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_item, 1);
    row->addWidget(m_count);
    row->addWidget(m_damage);
    const auto enableNumbers = [this] {
        m_count->setEnabled(!m_item->text().isEmpty());
        m_damage->setEnabled(!m_item->text().isEmpty());
    };
    connect(m_item, &QLineEdit::textChanged, this, enableNumbers);
    enableNumbers();
}

ItemStack ItemEditor::stack() const {
    const QString name = m_item->text().simplified().replace(' ', '_');
    if (name.isEmpty()) {
        return {};
    }
    const int id = parseItem(name.toStdString());
    if (!itemExists(id, m_version) && (!m_initial.present || m_initial.id != id)) {
        throw InputError(tr("Version %1 has no item \"%2\"").arg(qText(nameOf(m_version)), name).toStdString());
    }
    return {static_cast<std::int16_t>(id), static_cast<std::int16_t>(m_damage->value()),
            static_cast<std::int8_t>(m_count->value()), true};
}

InventoryEditor::InventoryEditor(const std::vector<ItemStack>& items, TeType type, GameVersion version) {
    auto* page = new QWidget;
    QFormLayout* form = nestedForm(page);
    for (const ItemStack& stack : items) {
        const QString label = slotLabel(type, m_slots.size());
        addFormRow(*form, label, m_slots.emplace_back(new ItemEditor(label, stack, version)));
    }
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setFixedHeight(std::min(page->sizeHint().height(), tallestInventory));
    setWidget(page);
}

std::vector<ItemStack> InventoryEditor::stacks() const {
    std::vector<ItemStack> stacks(m_slots.size());
    std::ranges::transform(m_slots, stacks.begin(), &ItemEditor::stack);
    return stacks;
}

TeEditor::TeEditor(const std::optional<TeData>& te, GameVersion version)
    : m_version(version), m_form(nestedForm(this)), m_type(choiceBox(tr("TE"))) {
    m_type->addItem(tr("no TE"), noTe);
    for (std::size_t index = 0; index < teTypeNames.size(); ++index) {
        if (const auto type = static_cast<TeType>(index); (te && typeOf(*te) == type) || isOffered(type, version)) {
            m_type->addItem(qText(labelOf(type)), static_cast<int>(index));
        }
    }
    addFormRow(*m_form, tr("TE"), m_type);
    connect(m_type, &QComboBox::activated, this, [this] {
        const int index = m_type->currentData().toInt();
        const auto chosen = index == noTe ? std::nullopt : std::optional(static_cast<TeType>(index));
        if (chosen != type()) {
            setTe(chosen ? std::optional(defaultTeData(*chosen)) : std::nullopt);
        }
    });
    setTe(te);
}

std::optional<TeType> TeEditor::type() const {
    return m_given ? std::optional(typeOf(*m_given)) : std::nullopt;
}

std::optional<TeData> TeEditor::te() const {
    if (!m_given) {
        return std::nullopt;
    }
    std::vector<TeField> fields = fieldsOf(*m_given);
    bool changed = false;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const TeFieldValue value = m_readers[index]();
        changed |= std::exchange(fields[index].value, value) != value;
    }
    // A TE from a save may hold more than its fields show.
    return changed ? teFromFields(typeOf(*m_given), fields) : *m_given;
}

void TeEditor::setTe(const std::optional<TeData>& te) {
    m_type->setCurrentIndex(m_type->findData(te ? static_cast<int>(typeOf(*te)) : noTe));
    m_given = te;
    m_readers.clear();
    while (m_form->rowCount() > 1) {
        m_form->removeRow(1);
    }
    for (const TeField& field : te ? fieldsOf(*te) : std::vector<TeField>{}) {
        m_readers.push_back(addField(field));
    }
}

TeEditor::Reader TeEditor::addField(const TeField& field) {
    const QString name = qText(field.name);
    const auto add = [&](auto* widget) {
        widget->setAccessibleName(name);
        addFormRow(*m_form, name, widget);
        return widget;
    };
    if (const int* number = std::get_if<int>(&field.value)) {
        if (field.name == "facing") {
            QComboBox* box = add(choiceBox(name));
            std::ranges::for_each(facingNames, [box](std::string_view facing) { box->addItem(qText(facing)); });
            box->setCurrentIndex(*number);
            return [box] { return box->currentIndex(); };
        }
        return [box = add(numberBox(name, field.min, field.max, *number))] { return box->value(); };
    }
    if (const bool* flag = std::get_if<bool>(&field.value)) {
        QCheckBox* box = add(new QCheckBox);
        box->setChecked(*flag);
        return [box] { return box->isChecked(); };
    }
    if (const float* real = std::get_if<float>(&field.value)) {
        QDoubleSpinBox* box = add(new QDoubleSpinBox);
        box->setRange(field.min, field.max);
        box->setSingleStep(0.5);
        box->setValue(*real);
        return [box] { return static_cast<float>(box->value()); };
    }
    if (const auto* text = std::get_if<std::string>(&field.value)) {
        QLineEdit* line = add(new QLineEdit(qText(*text)));
        if (type() == TeType::Sign) {
            line->setMaxLength(signLineLength);
        }
        return [line] { return line->text().toStdString(); };
    }
    auto* inventory =
        new InventoryEditor(std::get<std::vector<ItemStack>>(field.value), type().value_or(TeType::Chest), m_version);
    m_form->addRow(inventory);
    return [inventory] { return inventory->stacks(); };
}

} // namespace tickscope::ui
