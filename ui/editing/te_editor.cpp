#include "ui/editing/te_editor.h"

#include "core/game/block_behaviour.h"
#include "core/scenario/scenario_limits.h"
#include "core/support/input_error.h"
#include "ui/display_text.h"
#include "ui/editing/forms.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace tickscope::ui {
namespace {

constexpr int noTe = -1;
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

} // namespace

std::optional<TeData> ownTeOf(BlockId id, const BlockSet& blocks) {
    return BehaviourTable::shared(blocks)->defaultTe(id);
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
