#include "ui/editing/block_editor.h"

#include "core/blocks/block_type.h"
#include "ui/display_text.h"
#include "ui/editing/forms.h"
#include "ui/viewport/block_icon.h"

#include <QComboBox>
#include <QFormLayout>
#include <QIconEngine>
#include <QPainter>
#include <QSpinBox>

namespace tickscope::ui {
namespace {

class BlockIconEngine : public QIconEngine {
public:
    BlockIconEngine(Cell cell, const BlockSet& blocks) : m_cell(cell), m_blocks(blocks) {}

    QIconEngine* clone() const override { return new BlockIconEngine(m_cell, m_blocks); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        if (m_drawn.height() != size.height()) {
            m_drawn = QPixmap::fromImage(blockIcon(m_cell, m_blocks, size.height()));
        }
        return m_drawn;
    }

private:
    Cell m_cell;
    BlockSet m_blocks;
    QPixmap m_drawn;
};

} // namespace

QIcon iconOfBlock(Cell cell, const BlockSet& blocks) {
    return QIcon(new BlockIconEngine(cell, blocks));
}

Cell freshCell(BlockId id, const BlockSet& blocks) {
    return blocks.find(id)->defaultState().cell();
}

QComboBox* blockChoice(const QString& name, BlockId chosen, const BlockSet& blocks, BlockId last) {
    QComboBox* kinds = choiceBox(name);
    for (const BlockType* type : blocks.types()) {
        if (type->id() <= last) {
            kinds->addItem(iconOfBlock(type->defaultState().cell(), blocks), qText(type->label()),
                           numberOf(type->id()));
        }
    }
    if (kinds->findData(numberOf(chosen)) < 0) {
        kinds->addItem(qText(blocks.labelOf(chosen)), numberOf(chosen));
    }
    kinds->model()->sort(0);
    kinds->setCurrentIndex(kinds->findData(numberOf(chosen)));
    kinds->setToolTip(QObject::tr("Type the first letters of a block to go to it"));
    return kinds;
}

BlockId chosenBlock(const QComboBox& choice) {
    return static_cast<BlockId>(choice.currentData().toInt());
}

BlockEditor::BlockEditor(Cell cell, const BlockSet& blocks, Kind kind)
    : m_cell(cell), m_blocks(blocks), m_form(nestedForm(this)), m_meta(numberBox(tr("Metadata"), 0, 15, 0)) {
    if (kind == Kind::Choosable) {
        addKindRow();
    }
    m_meta->setToolTip(tr("The four bits as the world stores them. They need not make a valid state."));
    addFormRow(*m_form, tr("Metadata"), m_meta);
    connect(m_meta, &QSpinBox::valueChanged, this, [this](int meta) { edit(m_cell.withMeta(meta)); });
    addPropertyRows();
    showValues();
}

void BlockEditor::setCell(Cell cell, const BlockSet& blocks) {
    const bool isSameKind = cell.id() == m_cell.id() && blocks == m_blocks;
    m_cell = cell;
    m_blocks = blocks;
    if (!isSameKind) {
        addPropertyRows();
    }
    showValues();
}

void BlockEditor::addKindRow() {
    QComboBox* kinds = blockChoice(tr("Block"), m_cell.id(), m_blocks);
    connect(kinds, &QComboBox::activated, this, [this, kinds] {
        if (const BlockId id = chosenBlock(*kinds); id != m_cell.id()) {
            edit(freshCell(id, m_blocks));
        }
    });
    addFormRow(*m_form, tr("Block"), kinds);
    setFocusProxy(kinds);
}

void BlockEditor::addPropertyRows() {
    for (const auto& [name, box] : std::exchange(m_properties, {})) {
        m_form->removeRow(box);
    }
    const BlockType* type = m_blocks.find(m_cell.id());
    if (type == nullptr) {
        return;
    }
    QWidget* previous = m_meta;
    for (const PropertyLayout& layout : type->layouts()) {
        const std::string& name = layout.property.name();
        if (layout.property.values().size() < 2) {
            continue;
        }
        const QString label = capitalised(qText(name).replace('_', ' '));
        QComboBox* box = choiceBox(label);
        box->setPlaceholderText(tr("none in this metadata"));
        for (const std::string& value : layout.property.values()) {
            box->addItem(qText(value));
        }
        connect(box, &QComboBox::activated, this, [this, type, name, box] {
            const BlockState* state = type->stateOf(m_cell.meta());
            edit(
                (state != nullptr ? *state : type->defaultState()).with(name, box->currentText().toStdString()).cell());
        });
        addFormRow(*m_form, label, box);
        setTabOrder(std::exchange(previous, box), box);
        m_properties.emplace_back(name, box);
    }
}

void BlockEditor::showValues() {
    const QSignalBlocker quiet(m_meta);
    if (m_meta->value() != m_cell.meta()) {
        m_meta->setValue(m_cell.meta());
    }
    const BlockState* state = m_blocks.stateOf(m_cell);
    for (const auto& [name, box] : m_properties) {
        box->setCurrentIndex(state != nullptr ? box->findText(qText(state->get(name))) : -1);
        box->setEnabled(state == nullptr || state->stores(name));
    }
}

void BlockEditor::edit(Cell cell) {
    const Cell before = m_cell;
    setCell(cell, m_blocks);
    if (edited) {
        edited(before);
    }
}

} // namespace tickscope::ui
