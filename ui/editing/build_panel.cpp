#include "ui/editing/build_panel.h"

#include "core/blocks/block_rotation.h"
#include "core/blocks/block_text.h"
#include "core/blocks/block_traits.h"
#include "core/blocks/block_type.h"
#include "ui/display_text.h"
#include "ui/editing/block_editor.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>

namespace tickscope::ui {
namespace {

constexpr int idRole = Qt::UserRole;
constexpr int searchedRole = Qt::UserRole + 1;

/// What contraptions are made of comes first, then the containers. A TARDIS's parts come last.
std::ptrdiff_t rankOf(BlockId id, const BlockSet& blocks) {
    using enum BlockId;
    constexpr std::array first{Stone, Piston, StickyPiston, Lever, Button, Wire, RedstoneTorch, Repeater};
    const std::ptrdiff_t rank = std::ranges::find(first, id) - first.begin();
    return isLinkedBlock(id) ? rank + 2 : rank == std::ssize(first) && !blocks.traits(id).container ? rank + 1 : rank;
}

} // namespace

BuildPanel::BuildPanel(const BlockSet& blocks)
    : Panel(tr("Build")), m_blocks(blocks), m_tools(new QWidget), m_search(new QLineEdit), m_palette(new QListWidget),
      m_heldName(new ElidedLabel), m_automatic(new QCheckBox(tr("Auto-face"))),
      m_editor(new BlockEditor(Cell{BlockId::Stone}, blocks, BlockEditor::Kind::Fixed)) {
    m_search->setAccessibleName(tr("Search blocks"));
    m_search->setPlaceholderText(tr("Search blocks  ( / )"));
    m_search->addAction(lineIcon("search"), QLineEdit::LeadingPosition);
    m_search->setClearButtonEnabled(true);
    m_search->installEventFilter(this);
    auto* top = new QVBoxLayout(m_tools);
    top->setContentsMargins(8, 6, 8, 6);
    top->setSpacing(4);
    top->addWidget(m_search);

    m_palette->setAccessibleName(tr("Palette"));
    m_palette->setFrameShape(QFrame::NoFrame);
    m_palette->setFocusPolicy(Qt::NoFocus);
    m_palette->setFont(uiFont(12));
    m_palette->setIconSize({22, 22});
    m_palette->setGridSize({150, 26});
    m_palette->setFlow(QListView::LeftToRight);
    m_palette->setMinimumHeight(m_palette->gridSize().height());
    m_palette->setWrapping(true);
    m_palette->setResizeMode(QListView::Adjust);
    m_palette->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    addContent(m_tools, 0);
    addContent(m_palette);
    addContent(createHeldPane(), 0);
    setFocusProxy(m_search);
    connect(m_search, &QLineEdit::textChanged, this, &BuildPanel::search);
    connect(m_search, &QLineEdit::returnPressed, this, &BuildPanel::choose);
    connect(m_palette, &QListWidget::itemClicked, this, &BuildPanel::choose);
    listBlocks();
    showHeld();
}

QWidget* BuildPanel::createHeldPane() {
    m_heldName->setFont(uiFont(12, QFont::DemiBold));
    m_automatic->setChecked(true);
    m_automatic->setToolTip(tr("Hang the block on the clicked face, or turn it towards the camera"));
    connect(m_automatic, &QCheckBox::clicked, this, &BuildPanel::showHeld);
    m_editor->edited = [this](Cell before) {
        const BlockState* old = m_blocks.stateOf(before);
        const BlockState* now = m_blocks.stateOf(held());
        const auto differs = [&](std::string_view name) {
            return now->type().findProperty(name) != nullptr && old->get(name) != now->get(name);
        };
        if (old == nullptr || now == nullptr || differs(property::facing.name) || differs(property::rotation.name)) {
            m_automatic->setChecked(false);
        }
        showHeld();
    };

    auto* pane = new QWidget;
    pane->setBackgroundRole(QPalette::AlternateBase);
    pane->setAutoFillBackground(true);
    pane->setFont(uiFont(12));
    auto* row = new QHBoxLayout;
    row->addWidget(m_heldName, 1);
    row->addWidget(m_automatic);
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins(10, 6, 8, 6);
    column->addLayout(row);
    column->addWidget(m_editor);
    return pane;
}

void BuildPanel::addToolRow(const QList<QAction*>& actions) {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setFont(uiFont(12));
        button->setFocusPolicy(Qt::NoFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setFixedHeight(24);
        row->addWidget(button, 1);
    }
    auto* column = static_cast<QVBoxLayout*>(m_tools->layout());
    column->insertLayout(column->count() - 1, row);
}

void BuildPanel::setBlocks(const BlockSet& blocks) {
    if (std::exchange(m_blocks, blocks) == blocks) {
        return;
    }
    m_heldTe = {};
    m_editor->setCell(blocks.find(held().id()) != nullptr ? held() : Cell{BlockId::Stone}, blocks);
    listBlocks();
    showHeld();
}

QSize BuildPanel::minimumSizeHint() const {
    return {Panel::minimumSizeHint().width(), layout()->minimumSize().height()};
}

void BuildPanel::focusSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

Cell BuildPanel::held() const {
    return m_editor->cell();
}

bool BuildPanel::facesAutomatically() const {
    return m_automatic->isChecked();
}

void BuildPanel::hold(Cell cell, TeSetup te) {
    m_heldTe = std::move(te);
    m_editor->setCell(cell, m_blocks);
    m_automatic->setChecked(false);
    showHeld();
}

bool BuildPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape) {
        m_search->clear();
        chosen();
        return true;
    }
    if (key != Qt::Key_Up && key != Qt::Key_Down) {
        return false;
    }
    const int stride = key == Qt::Key_Up ? -1 : 1;
    for (int row = m_palette->currentRow() + stride; row >= 0 && row < m_palette->count(); row += stride) {
        if (!m_palette->isRowHidden(row)) {
            m_palette->setCurrentRow(row);
            break;
        }
    }
    return true;
}

void BuildPanel::listBlocks() {
    std::vector<const BlockType*> types = m_blocks.types();
    std::erase(types, m_blocks.find(BlockId::Air));
    std::ranges::stable_sort(types, {}, [this](const BlockType* type) { return rankOf(type->id(), m_blocks); });
    m_palette->clear();
    for (const BlockType* type : types) {
        const QString searched =
            qText(type->label() + ", " + type->name() + ", id ") + QString::number(numberOf(type->id()));
        auto* item = new QListWidgetItem(iconOfBlock(type->defaultState().cell(), m_blocks), qText(type->label()));
        item->setData(idRole, numberOf(type->id()));
        item->setData(searchedRole, searched);
        item->setToolTip(searched);
        item->setSizeHint(m_palette->gridSize());
        m_palette->addItem(item);
    }
    search(m_search->text());
}

void BuildPanel::search(const QString& query) {
    const QStringList words = query.split(' ', Qt::SkipEmptyParts);
    QListWidgetItem* best = nullptr;
    int found = 0;
    for (int row = 0; row < m_palette->count(); ++row) {
        QListWidgetItem* item = m_palette->item(row);
        const QString searched = item->data(searchedRole).toString();
        item->setHidden(!std::ranges::all_of(
            words, [&](const QString& word) { return searched.contains(word, Qt::CaseInsensitive); }));
        const bool isExact = item->text().compare(words.join(' '), Qt::CaseInsensitive) == 0 ||
                             item->data(idRole).toString() == words.join(' ');
        if (!item->isHidden() && (found++ == 0 || isExact)) {
            best = item;
        }
    }
    m_palette->setCurrentItem(best);
    setCaption(found == 0
                   ? tr("No such block. Z, A adds a cart or an item")
                   : tr("%1 of the %2 blocks in %3").arg(found).arg(m_palette->count()).arg(qText(m_blocks.name())));
}

void BuildPanel::choose() {
    if (const QListWidgetItem* item = m_palette->currentItem()) {
        m_heldTe = {};
        m_editor->setCell(freshCell(static_cast<BlockId>(item->data(idRole).toInt()), m_blocks), m_blocks);
        m_automatic->setChecked(true);
        showHeld();
        chosen();
    }
}

void BuildPanel::showHeld() {
    const QString name = qText(blockLabel(held().id()));
    m_heldName->setText((std::holds_alternative<TeData>(m_heldTe) ? tr("Holding: %1, with its TE")
                         : std::holds_alternative<NoTe>(m_heldTe) ? tr("Holding: %1, with no TE")
                                                                  : tr("Holding: %1"))
                            .arg(name));
    m_automatic->setVisible(withNextFacing(held(), m_blocks) != held());
    if (heldChanged) {
        heldChanged();
    }
}

} // namespace tickscope::ui
