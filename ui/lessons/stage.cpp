#include "ui/lessons/stage.h"

#include "ui/lessons/legend.h"
#include "ui/lessons/lesson_panels.h"
#include "ui/lessons/stop_card.h"
#include "ui/models/current_step.h"
#include "ui/panels/phase_bar.h"
#include "ui/panels/scene_view.h"
#include "ui/panels/sentence_view.h"
#include "ui/panels/world_views.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/panel.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPainter>
#include <QShortcut>

namespace tickscope::ui {
namespace {

/// The stop's highlights, over a 3D view. Of two views, that of the side which has acted last has their labels.
class HighlightLayer : public QWidget {
public:
    HighlightLayer(Viewport& view, const WorldViews& views, LessonPlayer& player)
        : m_view(view), m_views(views), m_player(player) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        auto* cover = new QVBoxLayout(&view);
        cover->setContentsMargins({});
        cover->addWidget(this);
        connect(&player, &LessonPlayer::changed, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        std::vector<Note> notes = m_player.shot().notes;
        if (m_views.showsBoth() &&
            (&m_view == m_views.secondView()) != hasClientActedLast(m_player.controller().debugger())) {
            std::ranges::for_each(notes, &QString::clear, &Note::text);
        }
        paintPinnedNotes(painter, m_view, notes);
    }

private:
    const Viewport& m_view;
    const WorldViews& m_views;
    LessonPlayer& m_player;
};

/// The gaps between its parts show as lines.
template <typename Layout>
Layout* ruledLayout(QWidget* owner = nullptr) {
    auto* layout = new Layout(owner);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    return layout;
}

} // namespace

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
    : m_player(player), m_card(new StopCard(player, largestType)), m_scene(new SceneView(player.controller())),
      m_problems(new Banner(Banner::Tone::Warning)), m_beside(new QWidget), m_below(new QWidget) {
    setAccessibleName(tr("Lesson"));
    setFocusPolicy(Qt::StrongFocus);
    setBackgroundRole(QPalette::Mid);
    setAutoFillBackground(true);
    m_card->setFixedWidth(cardWidth);
    m_problems->setObjectName("lessonProblems");
    m_scene->setHeadingVisible(false);
    m_scene->addBanner(m_problems);
    m_scene->setBackgroundRole(QPalette::Base);
    m_scene->setAutoFillBackground(true);
    refuseFocus(*m_scene);
    const auto addHighlights = [this](Viewport& view) { new HighlightLayer(view, m_scene->views(), m_player); };
    addHighlights(m_scene->viewport());
    if (Viewport* second = m_scene->views().secondView()) {
        addHighlights(*second);
    }
    connect(&m_scene->views(), &WorldViews::secondViewMade, this, addHighlights);
    m_scene->viewport().installEventFilter(this);
    ruledLayout<QVBoxLayout>(m_beside);
    ruledLayout<QHBoxLayout>(m_below);

    // A click on a later sub-phase would run ahead of the lesson.
    auto* phases = new PhaseBar(player.controller());
    phases->setAttribute(Qt::WA_TransparentForMouseEvents);
    phases->setBackgroundRole(QPalette::Window);
    phases->setAutoFillBackground(true);
    phases->setContentsMargins(15, 3, 8, 5);
    player.controller().watch(phases, Changed::Cursor, [phases] { refuseFocus(*phases); });

    auto* upper = ruledLayout<QHBoxLayout>();
    upper->addWidget(m_scene, 1);
    upper->addWidget(m_beside);
    auto* views = ruledLayout<QVBoxLayout>();
    views->addLayout(upper, 1);
    views->addWidget(m_below);
    auto* row = ruledLayout<QHBoxLayout>();
    row->addWidget(m_card);
    row->addLayout(views, 1);
    auto* column = ruledLayout<QVBoxLayout>(this);
    column->addWidget(phases);
    column->addLayout(row, 1);
    m_legend = new Legend(this);

    connect(&player, &LessonPlayer::changed, this, &Stage::showStop);
    connect(&player, &LessonPlayer::arrived, this, &Stage::placeCamera);
    showStop();
    placeCamera();
}

void Stage::toggleLegend() {
    m_legend->setVisible(m_legend->isHidden());
    m_legend->raise();
}

void Stage::addKeys(QWidget& owner) {
    bindKeys(owner, "Right; Down", [this] { m_player.next(); });
    bindKeys(owner, "Left; Up; Backspace", [this] { m_player.previous(); });
    bindKeys(owner, "Home", [this] { m_player.goTo(0); });
    bindKeys(owner, "R", [this] { m_player.goTo(m_player.index(), m_player.prediction()); });
    bindKeys(owner, "L", [this] { toggleLegend(); });
    bindKeys(owner, "I", [this] { takeStep(Direction::Forward); });
    bindKeys(owner, "Shift+I", [this] { takeStep(Direction::Backward); });
    for (std::size_t choice = 0; choice < maxChoices; ++choice) {
        bindKeys(owner, QString::number(choice + 1), [this, choice] { m_player.choose(choice); });
    }
}

void Stage::takeStep(Direction direction) {
    if (m_player.stop().question) {
        m_scene->notify(tr("Single steps wait until the answer is out."));
    } else {
        m_player.controller().move(Stride::Into, direction);
    }
}

void Stage::resizeEvent(QResizeEvent* /*event*/) {
    m_beside->setFixedWidth(std::clamp(width() * 29 / 100, 300, 480));
    m_below->setFixedHeight(std::max(140, height() * 22 / 100));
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
    m_scene->sentence().setStandIn(m_player.stop().question ? pausedSentence() : QString());
    const QStringList& problems = m_player.problems();
    m_problems->setMessage(problems.isEmpty()
                               ? QString()
                               : tr("This stop does not match the run: %1.").arg(problems.mid(0, 2).join("; ")));
    m_scene->viewport().setOptions(m_player.shot().options);
    showPanels();
}

void Stage::showPanels() {
    const std::vector<LessonPanel>& wanted = m_player.stop().panels;
    for (const auto& [which, panel] : m_panels) {
        panel->setVisible(std::ranges::find(wanted, which) != wanted.end());
    }
    for (const LessonPanel which : wanted) {
        Panel*& panel = m_panels[which];
        if (panel == nullptr) {
            panel = makeLessonPanel(which, m_player.controller());
        }
        QLayout* place = (standsBeside(which) ? m_beside : m_below)->layout();
        place->removeWidget(panel);
        place->addWidget(panel);
        panel->show();
    }
    m_beside->setVisible(std::ranges::any_of(wanted, standsBeside));
    m_below->setVisible(!std::ranges::all_of(wanted, standsBeside));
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
}

} // namespace tickscope::ui
