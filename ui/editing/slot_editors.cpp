#include "ui/editing/slot_editors.h"

#include "core/blocks/items.h"
#include "core/game/block_behaviour.h"
#include "core/support/input_error.h"
#include "core/support/naming_file.h"
#include "ui/display_text.h"
#include "ui/editing/forms.h"
#include "ui/theme/theme.h"
#include "ui/viewport/block_icon.h"
#include "ui/widgets/flat_style.h"

#include <QAbstractButton>
#include <QAction>
#include <QCompleter>
#include <QFormLayout>
#include <QLineEdit>
#include <QPainter>
#include <QSpinBox>
#include <QStackedWidget>

namespace tickscope::ui {
namespace {

constexpr std::size_t mostSlotRows = 4;
constexpr int itemIconSize = 28;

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

/// An item that is no block has a disc of its own colour, with the start of its name.
QPixmap itemIcon(const ItemStack& stack, GameVersion version, qreal scale) {
    if (!stack.present) {
        return {};
    }
    if (stack.id > 0 && stack.id < 256) {
        const auto block = static_cast<BlockId>(stack.id);
        return QPixmap::fromImage(blockIcon(Cell{block, stack.damage & BehaviourTable::of(version)[block].placedDamage},
                                            version, itemIconSize, scale));
    }
    QPixmap icon(QSize(itemIconSize, itemIconSize) * scale);
    icon.setDevicePixelRatio(scale);
    icon.fill(Qt::transparent);
    QPainter painter(&icon);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor::fromHsl(std::abs(stack.id * 47) % 360, 130, 95));
    const QRect disc(2, 2, itemIconSize - 4, itemIconSize - 4);
    painter.drawEllipse(disc);
    painter.setPen(Qt::white);
    painter.setFont(uiFont(12, QFont::DemiBold));
    painter.drawText(disc, Qt::AlignCenter, capitalised(qText(itemLabel(stack.id)).left(2)));
    return icon;
}

/// Shows what an editor holds.
class SlotButton : public QAbstractButton {
public:
    SlotButton(const QString& name, const ItemEditor& editor, GameVersion version) {
        setAccessibleName(tr("Choose %1").arg(name));
        setCheckable(true);
        setAutoExclusive(true);
        setFixedSize(40, 40);
        const auto follow = [=, this, &editor] {
            m_stack = editor.stackSoFar();
            m_icon = itemIcon(m_stack, version, devicePixelRatio());
            setToolTip(m_stack.present ? name + ": " + qText(itemLabel(m_stack.id)) : name);
            update();
        };
        connect(&editor, &ItemEditor::edited, this, follow);
        follow();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::of(palette());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paintPlate(painter, rect(), isChecked() ? theme.accentFill : theme.surface,
                   isChecked() ? theme.accent : theme.border, 4);
        painter.drawPixmap(QPoint(5, 3), m_icon);
        if (m_stack.present && m_stack.count != 1) {
            const QString count = QString::number(m_stack.count);
            painter.setFont(uiFont(11, QFont::DemiBold));
            const QRect plate =
                painter.boundingRect(rect().adjusted(0, 0, -3, -2), Qt::AlignRight | Qt::AlignBottom, count);
            painter.fillRect(plate, isChecked() ? theme.accentFill : theme.surface);
            painter.setPen(theme.text);
            painter.drawText(plate, count);
        }
    }

private:
    ItemStack m_stack;
    QPixmap m_icon;
};

} // namespace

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
    setFocusProxy(m_item);
    QAction* icon = m_item->addAction(QIcon(), QLineEdit::LeadingPosition);
    const auto follow = [this, icon] {
        icon->setIcon(itemIcon(stackSoFar(), m_version, devicePixelRatio()));
        emit edited();
        m_count->setEnabled(!m_item->text().isEmpty());
        m_damage->setEnabled(!m_item->text().isEmpty());
    };
    connect(m_item, &QLineEdit::textChanged, this, follow);
    connect(m_count, &QSpinBox::valueChanged, this, follow);
    connect(m_damage, &QSpinBox::valueChanged, this, follow);
    follow();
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

ItemStack ItemEditor::stackSoFar() const {
    try {
        return stack();
    } catch (const InputError&) {
        return {};
    }
}

void ItemEditor::hideCount() {
    m_count->hide();
}

InventoryEditor::InventoryEditor(const std::vector<ItemStack>& items, TeType type, GameVersion version) {
    QFormLayout* form = nestedForm(this);
    const auto addEditor = [&](QFormLayout& to, const ItemStack& stack) {
        const QString label = slotLabel(type, m_slots.size());
        addFormRow(to, label, m_slots.emplace_back(new ItemEditor(label, stack, version)));
        return label;
    };
    if (items.size() <= mostSlotRows) {
        std::ranges::for_each(items, [&](const ItemStack& stack) { addEditor(*form, stack); });
        return;
    }
    const int columns = type == TeType::Dispenser ? 3 : 9;
    auto* grid = new QGridLayout;
    auto* rows = new QStackedWidget;
    grid->setSpacing(2);
    grid->setColumnStretch(columns, 1);
    for (const ItemStack& stack : items) {
        auto* row = new QWidget;
        const int index = rows->addWidget(row);
        const QString label = addEditor(*nestedForm(row), stack);
        auto* button = new SlotButton(label, *m_slots.back(), version);
        button->setChecked(index == 0);
        grid->addWidget(button, index / columns, index % columns);
        connect(button, &QAbstractButton::toggled, rows,
                [=](bool isChosen) { rows->setCurrentIndex(isChosen ? index : rows->currentIndex()); });
        connect(button, &QAbstractButton::released, m_slots.back(), qOverload<>(&QWidget::setFocus));
    }
    form->addRow(grid);
    form->addRow(rows);
}

std::vector<ItemStack> InventoryEditor::stacks() const {
    std::vector<ItemStack> stacks(m_slots.size());
    std::ranges::transform(m_slots, stacks.begin(), [](const ItemEditor* slot) {
        return namingFile(slot->focusProxy()->accessibleName().toStdString(), [slot] { return slot->stack(); });
    });
    return stacks;
}

} // namespace tickscope::ui
