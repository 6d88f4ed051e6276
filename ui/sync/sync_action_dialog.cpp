#include "core/debugger/stepping/branches.h"
#include "core/scenario/scenario_limits.h"
#include "core/support/input_error.h"
#include "core/sync/sync_arguments.h"
#include "ui/display_text.h"
#include "ui/main_window.h"
#include "ui/models/sync_at_cursor.h"
#include "ui/sync/sync_feature.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace tickscope::ui {
namespace {

/// By SyncVerb.
constexpr std::array<const char*, syncVerbNames.size()> verbLabels{"A player joins",
                                                                   "A player leaves",
                                                                   "A player moves",
                                                                   "A player tracks a chunk",
                                                                   "A player stops tracking a chunk",
                                                                   "A player goes inside",
                                                                   "A player steps outside",
                                                                   "A player picks up a linked item",
                                                                   "A player puts a linked item away",
                                                                   "A client looks a TARDIS up",
                                                                   "A player's latency changes",
                                                                   "A property is written",
                                                                   "A TARDIS lands",
                                                                   "A TARDIS is created",
                                                                   "A TARDIS is deleted"};

template <typename Named>
QComboBox* nameField(const std::vector<Named>& list, const QString& firstName) {
    auto* field = new QComboBox;
    field->setEditable(true);
    field->setInsertPolicy(QComboBox::NoInsert);
    for (const Named& named : list) {
        field->addItem(qText(named.name));
    }
    if (list.empty()) {
        field->setEditText(firstName);
    }
    return field;
}

template <typename Named>
void addIfNew(std::vector<Named>& list, Named named) {
    if (!named.name.empty() && std::ranges::count(list, named.name, &Named::name) == 0) {
        list.push_back(std::move(named));
    }
}

/// Adds one sync action at the cursor, on a new branch.
class SyncActionDialog : public QDialog {
public:
    explicit SyncActionDialog(MainWindow& window)
        : QDialog(&window), m_controller(window.controller()), m_schema(m_controller.scenario().sync),
          m_form(new QFormLayout(this)), m_player(nameField(m_controller.scenario().sync.players, "Amy")),
          m_tardis(nameField(m_controller.scenario().sync.tardises, "Idris")) {
        setWindowTitle(tr("TARDIS action"));
        setAttribute(Qt::WA_DeleteOnClose);
        setMinimumWidth(400);
        for (const char* label : verbLabels) {
            m_verb->addItem(tr(label));
        }
        m_verb->setMaxVisibleItems(m_verb->count());
        m_verb->setCurrentIndex(
            static_cast<int>(m_controller.scenario().sync.tardises.empty() ? SyncVerb::Land : SyncVerb::Write));
        for (PropertyIndex property = 0; property < static_cast<PropertyIndex>(m_schema.properties().size());
             ++property) {
            m_property->addItem(qText(m_schema.nameOf(property)));
        }
        m_property->setCurrentText("speed");
        m_value->setEditable(true);
        m_value->setInsertPolicy(QComboBox::NoInsert);
        m_latency->setRange(0, maxLatency);
        m_latency->setSuffix(tr(" ticks"));
        const std::optional<BlockBox>& selected = m_controller.selection().cells;
        m_pos->setText(qText(toString(selected ? selected->min : BlockPos{0, 64, 0})));
        layOut();
        connect(m_verb, &QComboBox::currentIndexChanged, this, [this] { showArguments(); });
        connect(m_property, &QComboBox::currentIndexChanged, this, [this] { offerValues(); });
        showArguments();
        offerValues();
    }

    void accept() override {
        try {
            act(typedAction());
            QDialog::accept();
        } catch (const InputError& error) {
            m_problem->setMessage(capitalised(qText(error.what())));
        }
    }

private:
    SyncVerb verb() const { return static_cast<SyncVerb>(m_verb->currentIndex()); }

    void layOut() {
        const std::pair<QString, QWidget*> fields[]{{tr("What happens"), m_verb}, {tr("Player"), m_player},
                                                    {tr("TARDIS"), m_tardis},     {tr("Property"), m_property},
                                                    {tr("Value"), m_value},       {tr("Position"), m_pos},
                                                    {tr("Latency"), m_latency}};
        for (const auto& [label, field] : fields) {
            field->setAccessibleName(label);
            m_form->addRow(label, field);
        }
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        m_form->addRow(mutedLabel(
            tr("It happens at the cursor, on a new branch.\nA new name adds that player or TARDIS to the scenario.")));
        m_form->addRow(m_problem);
        m_form->addRow(buttons);
        m_form->setSizeConstraint(QLayout::SetFixedSize);
    }

    void showArguments() {
        const SyncArguments takes = argumentsOf(verb());
        m_form->setRowVisible(m_player, takes.player);
        m_form->setRowVisible(m_tardis, takes.tardis);
        m_form->setRowVisible(m_property, takes.property);
        m_form->setRowVisible(m_value, takes.property);
        m_form->setRowVisible(m_pos, takes.pos);
        m_form->setRowVisible(m_latency, takes.latency);
    }

    void offerValues() {
        m_value->clear();
        if (m_property->currentIndex() < 0) {
            return;
        }
        const auto index = static_cast<std::size_t>(m_property->currentIndex());
        const PropertySetup& property = m_schema.properties()[index];
        for (const std::string& choice :
             property.type == ValueType::Boolean ? std::vector<std::string>{"false", "true"} : property.choices) {
            m_value->addItem(qText(choice));
        }
        const SyncState* state = SyncState::of(m_controller.world());
        const TardisIndex tardis =
            state != nullptr ? state->model->findTardis(m_tardis->currentText().toStdString()) : nobody;
        m_value->setCurrentText(
            qText(syncValueText(tardis != nobody ? state->peekValues(tardis)[index] : property.initial)));
    }

    /// Throws InputError.
    Action typedAction() const {
        const auto nameIn = [](const QComboBox* field, bool isNeeded) {
            if (isNeeded && field->currentText().trimmed().isEmpty()) {
                throw InputError(tr("%1: give a name").arg(field->accessibleName()).toStdString());
            }
            return isNeeded ? field->currentText().toStdString() : std::string();
        };
        const SyncArguments takes = argumentsOf(verb());
        SyncAction sync{verb(), nameIn(m_player, takes.player), nameIn(m_tardis, takes.tardis),
                        nameIn(m_property, takes.property)};
        if (takes.property) {
            sync.value = parseSyncValue(m_value->currentText().toStdString(),
                                        m_schema.properties()[m_schema.require(sync.property)]);
        } else if (takes.latency) {
            sync.value = m_latency->value();
        }
        Action action{.kind = ActionKind::Sync};
        if (takes.pos) {
            const SyncValue pos = parseSyncValue(m_pos->text().toStdString(), {.type = ValueType::Position});
            if (!std::holds_alternative<BlockPos>(pos)) {
                throw InputError("give a position, such as 0,64,0");
            }
            action.pos = std::get<BlockPos>(pos);
        }
        const auto* written = std::get_if<BlockPos>(&sync.value);
        checkPosition(written != nullptr ? *written : action.pos, m_controller.debugger().version());
        action.sync = std::move(sync);
        return action;
    }

    void act(const Action& action) {
        checkAction(action, m_controller.scenario().settings.version);
        const auto makeFork = [action](const Debugger& debugger, const Monitor&) {
            const SyncAction& sync = *action.sync;
            Fork fork = forkAtCursor(debugger, action);
            addIfNew(fork.scenario.sync.players, {.name = sync.player, .online = sync.verb != SyncVerb::Join});
            addIfNew(fork.scenario.sync.tardises, {.name = sync.tardis, .saved = sync.verb != SyncVerb::Create});
            return fork;
        };
        m_controller.ask(Controller::Purpose::Inspect, makeFork, &m_controller,
                         [&controller = m_controller, verb = qText(nameOf(action.sync->verb))](Fork fork) {
                             controller.edit(tr("the TARDIS action %1").arg(verb), std::move(fork.scenario),
                                             fork.action);
                         });
    }

    Controller& m_controller;
    TardisSchema m_schema;
    QFormLayout* m_form;
    QComboBox* m_verb = new QComboBox;
    QComboBox* m_player;
    QComboBox* m_tardis;
    QComboBox* m_property = new QComboBox;
    QComboBox* m_value = new QComboBox;
    QLineEdit* m_pos = new QLineEdit;
    QSpinBox* m_latency = new QSpinBox;
    Banner* m_problem = new Banner(Banner::Tone::Danger);
};

} // namespace

void askForSyncAction(MainWindow& window) {
    (new SyncActionDialog(window))->open();
}

} // namespace tickscope::ui
