#include "ui/lessons/stage.h"

#include "core/debugger/stepping/branches.h"
#include "ui/lessons/legend.h"
#include "ui/lessons/lesson_panels.h"
#include "ui/lessons/run_view.h"
#include "ui/lessons/stop_card.h"
#include "ui/models/current_step.h"
#include "ui/panels/phase_bar.h"
#include "ui/panels/scene_view.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/banner.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPushButton>
#include <QShortcut>

namespace tickscope::ui {

double stepBackFor(QSize view) {
    return std::clamp(1.5 * view.height() / std::max(view.width(), 1), 1.0, 3.0);
}

void bindKeys(QWidget& owner, const QString& keys, const std::function<void()>& run) {
    auto* shortcut = new QShortcut(&owner);
    shortcut->setKeys(QKeySequence::listFromString(keys));
    shortcut->setContext(Qt::WidgetWithChildrenShortcut);
    QObject::connect(shortcut, &QShortcut::activated, &owner, run);
}

Stage::Stage(LessonPlayer& player, int cardWidth, int largestType)
    : m_player(player), m_card(new StopCard(player, largestType)), m_run(new RunView(player, player.controller())),
      m_scene(&m_run->scene()), m_phases(new PhaseBar(player.controller())),
      m_problems(new Banner(Banner::Tone::Warning)), m_row(ruledLayout<QHBoxLayout>()) {
    setAccessibleName(tr("Lesson"));
    setFocusPolicy(Qt::StrongFocus);
    setBackgroundRole(QPalette::Mid);
    setAutoFillBackground(true);
    m_card->setFixedWidth(cardWidth);
    m_problems->setObjectName("lessonProblems");
    m_scene->addBanner(m_problems);
    m_scene->viewport().installEventFilter(this);
    addOffScriptBanner();

    m_phases->setBackgroundRole(QPalette::Window);
    m_phases->setAutoFillBackground(true);
    m_phases->setContentsMargins(15, 3, 8, 5);
    player.controller().watch(this, Changed::Cursor, [this] { refuseFocus(*m_phases); });

    m_row->addWidget(m_card);
    m_row->addWidget(m_run, 1);
    auto* column = ruledLayout<QVBoxLayout>(this);
    column->addWidget(m_phases);
    column->addLayout(m_row, 1);
    m_legend = new Legend(this);

    connect(&player, &LessonPlayer::changed, this, &Stage::showStop);
    connect(&player, &LessonPlayer::arrived, this, &Stage::placeCamera);
    connect(&player.controller(), &Controller::failed, m_scene, &SceneView::notify);
    showStop();
    placeCamera();
}

void Stage::addOffScriptBanner() {
    auto* banner = new Banner(Banner::Tone::Info);
    banner->setObjectName("offScript");
    banner->setCompact(true);
    auto* back = new QPushButton(tr("Back to the stop (R)"));
    back->setFocusPolicy(Qt::NoFocus);
    connect(back, &QPushButton::clicked, this, [this] { m_player.goTo(m_player.index(), m_player.prediction()); });
    banner->addWidget(back);
    m_scene->addBanner(banner);
    const auto show = [this, banner] { banner->setMessage(m_player.isOffScript() ? tr("Off the script") : QString()); };
    m_player.controller().watch(banner, Changed::Cursor, show);
    connect(&m_player, &LessonPlayer::changed, banner, show);
}

bool Stage::closeLegend() {
    const bool wasOpen = !m_legend->isHidden();
    m_legend->hide();
    return wasOpen;
}

void Stage::toggleLegend() {
    m_legend->setVisible(m_legend->isHidden());
    m_legend->raise();
}

void Stage::addKeys(QWidget& owner) {
    bindKeys(owner, "Right; Down", [this] { goOn(Direction::Forward); });
    bindKeys(owner, "Left; Up; Backspace", [this] { goOn(Direction::Backward); });
    bindKeys(owner, "Home", [this] { m_player.goTo(0); });
    bindKeys(owner, "R", [this] { m_player.goTo(m_player.index(), m_player.prediction()); });
    bindKeys(owner, "L", [this] { toggleLegend(); });
    for (const auto& [key, stride] : {std::pair{"I", Stride::Into},
                                      {"O", Stride::Over},
                                      {"U", Stride::Out},
                                      {"T", Stride::Te},
                                      {"P", Stride::Phase},
                                      {"N", Stride::Tick}}) {
        bindKeys(owner, key, [this, stride = stride] { takeStep(stride, Direction::Forward); });
        bindKeys(owner, QString("Shift+") + key, [this, stride = stride] { takeStep(stride, Direction::Backward); });
    }
    bindKeys(owner, "X, X", [this] { act(ActionKind::Use); });
    bindKeys(owner, "X, Y", [this] { act(ActionKind::Mine); });
    bindKeys(owner, "Ctrl+Z", [this] { m_player.controller().undo(); });
    for (std::size_t choice = 0; choice < maxChoices; ++choice) {
        bindKeys(owner, QString::number(choice + 1), [this, choice] { m_player.choose(choice); });
    }
}

void Stage::goOn(Direction direction) {
    if (m_player.lesson().stops.size() == 1) {
        takeStep(Stride::Into, direction);
    } else {
        direction == Direction::Forward ? m_player.next() : m_player.previous();
    }
}

bool Stage::mayLeaveScript() {
    if (m_player.stop().question) {
        m_scene->notify(tr("Single steps wait until the answer is out."));
    }
    return !m_player.stop().question;
}

void Stage::takeStep(Stride stride, Direction direction) {
    if (mayLeaveScript()) {
        m_player.controller().move(stride, direction);
    }
}

void Stage::act(ActionKind kind) {
    Controller& controller = m_player.controller();
    const std::optional<BlockBox> cells = controller.selection().cells;
    if (!cells) {
        m_scene->notify(tr("Click a block first."));
    } else if (mayLeaveScript()) {
        const auto fork = [action = Action{kind, cells->min}](const Debugger& debugger, const Monitor&) {
            return forkInPlayerPhase(debugger, action);
        };
        controller.ask(Controller::Purpose::Inspect, fork, this, [&controller](Fork done) {
            controller.edit(tr("the click"), std::move(done.scenario), done.done);
        });
    }
}

void Stage::resizeEvent(QResizeEvent* /*event*/) {
    m_legend->move((width() + m_card->width() - m_legend->width()) / 2, (height() - m_legend->height()) / 3);
}

bool Stage::eventFilter(QObject* /*watched*/, QEvent* event) {
    // Once the learner has moved the camera, it is theirs.
    if (event->type() == QEvent::Resize && m_scene->viewport().cameraPose() == m_placedCamera) {
        placeCamera();
    }
    return false;
}

void Stage::showStop() {
    // A click on a later sub-phase would give the answer away.
    m_phases->setAttribute(Qt::WA_TransparentForMouseEvents, m_player.stop().question.has_value());
    if (m_player.stop().beside && m_otherRun == nullptr) {
        m_otherRun = new RunView(m_player, m_player.besideController());
        m_row->addWidget(m_otherRun, 1);
        Viewport& other = m_otherRun->scene().viewport();
        connect(&m_scene->viewport(), &Viewport::cameraChanged, &other, &Viewport::setCameraPose);
        // It frames each run that it opens, and the stop's camera must win over that.
        m_player.besideController().watch(&other, Changed::Document,
                                          [this, &other] { other.setCameraPose(m_scene->viewport().cameraPose()); });
    }
    if (m_otherRun != nullptr) {
        m_otherRun->setVisible(m_player.stop().beside.has_value());
        m_otherRun->showStop();
    }
    m_run->showStop();
    const QStringList& problems = m_player.problems();
    m_problems->setMessage(problems.isEmpty()
                               ? QString()
                               : tr("This stop does not match the run: %1.").arg(problems.mid(0, 2).join("; ")));
}

void Stage::placeCamera() {
    Viewport& view = m_scene->viewport();
    if (Shot shot = m_player.shot(); shot.frames) {
        view.resetCamera();
    } else {
        shot.camera.distance *= stepBackFor(view.size());
        view.setCameraPose(shot.camera);
    }
    m_placedCamera = view.cameraPose();
    if (m_otherRun != nullptr) {
        m_otherRun->scene().viewport().setCameraPose(m_placedCamera);
    }
}

} // namespace tickscope::ui
