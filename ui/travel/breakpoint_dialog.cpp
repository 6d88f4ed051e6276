#include "ui/travel/breakpoint_dialog.h"

#include "core/blocks/block_text.h"
#include "core/scenario/scenario_limits.h"
#include "core/support/input_error.h"
#include "core/world/te_fields.h"
#include "ui/display_text.h"
#include "ui/travel/breakpoint_edits.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace tickscope::ui {
namespace {

std::optional<int> readNumber(const QString& text, int least, int most, const QString& what) {
    if (text.trimmed().isEmpty()) {
        return std::nullopt;
    }
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    if (!isNumber || number < least || number > most) {
        throw InputError(
            QDialog::tr("%1 is a number from %2 to %3.").arg(what, countText(least), countText(most)).toStdString());
    }
    return number;
}

std::optional<BlockPos> readCell(const QString& text) {
    const QStringList parts = text.split(QRegularExpression("[,\\s]+"), Qt::SkipEmptyParts);
    if (parts.isEmpty()) {
        return std::nullopt;
    }
    if (parts.size() != 3) {
        throw InputError(QDialog::tr("A cell is three numbers, such as 0,64,0.").toStdString());
    }
    const auto axis = [&](int index) {
        return readNumber(parts[index], -maxCoordinate, maxCoordinate, QDialog::tr("A coordinate")).value_or(0);
    };
    return BlockPos{axis(0), axis(1), axis(2)};
}

/// The window calls some blocks by other words than files do: "moving block".
std::string nameForLabel(const QString& text, const BlockSet& blocks) {
    for (int id = 0; id < 256; ++id) {
        if (blocks.find(static_cast<BlockId>(id)) != nullptr &&
            qText(blocks.labelOf(static_cast<BlockId>(id))).compare(text, Qt::CaseInsensitive) == 0) {
            return blockName(static_cast<BlockId>(id));
        }
    }
    return text.toStdString();
}

template <typename Kind>
std::optional<Kind> readKind(const QComboBox& choice) {
    return choice.currentIndex() == 0 ? std::nullopt : std::optional(static_cast<Kind>(choice.currentData().toInt()));
}

class BreakpointDialog : public QDialog {
public:
    BreakpointDialog(QWidget* parent, const Breakpoint& initial, BlockSet blocks)
        : QDialog(parent), m_blocks(std::move(blocks)), m_form(new QFormLayout(this)), m_enabled(initial.enabled) {
        setWindowTitle(tr("Breakpoint"));
        setAttribute(Qt::WA_DeleteOnClose);
        setMinimumWidth(400);
        m_form->setContentsMargins(16, 14, 16, 14);
        m_form->addRow(mutedLabel(tr("It stops where every condition that you give holds.")));

        const std::optional<BlockBox>& box = initial.box;
        m_from = addField(tr("Cell"), tr("anywhere, or x,y,z"), box ? qText(toString(box->min)) : "");
        m_to = addField(tr("Opposite corner"), tr("for a box"),
                        box && box->min != box->max ? qText(toString(box->max)) : "");
        m_te = addField(tr("TE"), tr("any, or its number"), initial.te != TeId::None ? badgeText(initial.te) : "");
        m_entity = addField(tr("Entity"), tr("any, or its number"),
                            initial.entity != EntityId::None ? badgeText(initial.entity) : "");
        m_step = addChoice(tr("Step"), tr("any"), stepKindNames, initial.finding ? std::nullopt : initial.step);
        m_finding = addChoice(tr("Or finding"), tr("none"), findingKindNames, initial.finding);
        m_becomes =
            addField(tr("Or becomes"), tr("a block, such as air"), initial.becomes ? qText(initial.becomes->text) : "");
        const auto field = std::ranges::find(teFieldNames(), initial.field);
        m_field =
            addChoice(tr("Or field changes"), tr("none"), teFieldNames(),
                      field != teFieldNames().end() ? std::optional(field - teFieldNames().begin()) : std::nullopt);
        m_tick = addField(tr("Tick"), tr("any"), initial.tick ? QString::number(*initial.tick) : "");
        for (QComboBox* choice : {m_step, m_finding, m_field}) {
            connect(choice, &QComboBox::currentIndexChanged, this,
                    [this, choice](int index) { keepOnly(choice, index != 0); });
        }
        connect(m_becomes, &QLineEdit::textEdited, this,
                [this](const QString& text) { keepOnly(m_becomes, !text.isEmpty()); });

        m_meaning->setObjectName("meaning");
        m_meaning->setWordWrap(true);
        m_meaning->setMinimumHeight(40);
        m_form->addRow(m_meaning);
        m_form->addRow(m_buttons);
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        showMeaning();
    }

    /// Throws InputError.
    Breakpoint read() const {
        Breakpoint breakpoint{.step = readKind<StepKind>(*m_step),
                              .finding = readKind<FindingKind>(*m_finding),
                              .tick = readNumber(m_tick->text().remove(','), 0, maxTicks, tr("A tick"))};
        const std::optional<BlockPos> from = readCell(m_from->text());
        const std::optional<BlockPos> to = readCell(m_to->text());
        if (from) {
            breakpoint.box = BlockBox::spanning(*from, to.value_or(*from));
        } else if (to) {
            throw InputError(tr("A box needs a cell as its first corner.").toStdString());
        }
        breakpoint.te = parseTeId(m_te->text().toStdString()).value_or(TeId::None);
        if (breakpoint.te == TeId::None && !m_te->text().trimmed().isEmpty()) {
            throw InputError(tr("A TE is a number from 1, such as #2, or #c2 for one of the client's.").toStdString());
        }
        breakpoint.entity = static_cast<EntityId>(
            readNumber(m_entity->text().remove('@'), 1, std::numeric_limits<int>::max(), tr("An entity")).value_or(0));
        if (breakpoint.te != TeId::None && breakpoint.entity != EntityId::None) {
            throw InputError(tr("A step is about a TE or an entity, never both.").toStdString());
        }
        if (const QString block = m_becomes->text().simplified(); !block.isEmpty()) {
            breakpoint.becomes = parseBlockPattern(nameForLabel(block, m_blocks), m_blocks);
        }
        breakpoint.field = m_field->currentIndex() == 0 ? "" : m_field->currentText().toStdString();
        if (breakpoint == Breakpoint{}) {
            throw InputError(tr("Give at least one condition.").toStdString());
        }
        breakpoint.enabled = m_enabled;
        return breakpoint;
    }

private:
    QLineEdit* addField(const QString& name, const QString& hint, const QString& text) {
        auto* field = new QLineEdit(text);
        field->setAccessibleName(name);
        field->setPlaceholderText(hint);
        m_form->addRow(name, field);
        connect(field, &QLineEdit::textEdited, this, [this] { showMeaning(); });
        return field;
    }

    template <typename Kind>
    QComboBox* addChoice(const QString& name, const QString& neither, std::span<const std::string_view> kinds,
                         std::optional<Kind> chosen) {
        auto* choice = new QComboBox;
        choice->setAccessibleName(name);
        for (const std::string_view kind : kinds) {
            choice->addItem(qText(kind), choice->count());
        }
        choice->model()->sort(0);
        choice->insertItem(0, neither);
        choice->setCurrentIndex(chosen ? choice->findData(static_cast<int>(*chosen)) : 0);
        m_form->addRow(name, choice);
        return choice;
    }

    /// A step, a finding, a block and a field exclude each other.
    void keepOnly(const QWidget* given, bool isSet) {
        for (QComboBox* choice : {m_step, m_finding, m_field}) {
            choice->setCurrentIndex(isSet && choice != given ? 0 : choice->currentIndex());
        }
        if (isSet && given != m_becomes) {
            m_becomes->clear();
        }
        showMeaning();
    }

    void showMeaning() {
        QPushButton* ok = m_buttons->button(QDialogButtonBox::Ok);
        try {
            m_meaning->setText(tr("Stops at %1.").arg(breakpointText(read())));
            ok->setEnabled(true);
        } catch (const InputError& error) {
            m_meaning->setText(qText(error.what()));
            ok->setEnabled(false);
        }
    }

    BlockSet m_blocks;
    QFormLayout* m_form;
    bool m_enabled;
    QLineEdit* m_from = nullptr;
    QLineEdit* m_to = nullptr;
    QLineEdit* m_te = nullptr;
    QLineEdit* m_entity = nullptr;
    QLineEdit* m_tick = nullptr;
    QLineEdit* m_becomes = nullptr;
    QComboBox* m_field = nullptr;
    QComboBox* m_step = nullptr;
    QComboBox* m_finding = nullptr;
    QLabel* m_meaning = plainLabel();
    QDialogButtonBox* m_buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

} // namespace

void askForBreakpoint(QWidget* parent, const Breakpoint& initial, const BlockSet& blocks,
                      const std::function<void(const Breakpoint&)>& accept) {
    auto* dialog = new BreakpointDialog(parent, initial, blocks);
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, accept] { accept(dialog->read()); });
    dialog->open();
}

} // namespace tickscope::ui
