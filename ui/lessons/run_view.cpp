#include "ui/lessons/run_view.h"

#include "ui/display_text.h"
#include "ui/lessons/lesson_panels.h"
#include "ui/models/current_step.h"
#include "ui/panels/scene_view.h"
#include "ui/panels/sentence_view.h"
#include "ui/panels/world_views.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/row_list.h"

#include <QPainter>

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
        std::vector<Note> notes = m_player.isOffScript() ? std::vector<Note>() : m_player.shot().notes;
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

} // namespace

RunView::RunView(LessonPlayer& player, Controller& controller)
    : m_player(player), m_controller(controller), m_version(plainLabel()), m_scene(new SceneView(controller)),
      m_beside(new QWidget), m_below(new QWidget) {
    m_version->setFont(uiFont(14, QFont::DemiBold));
    m_version->setAlignment(Qt::AlignCenter);
    m_version->setFixedHeight(24);
    m_version->setBackgroundRole(QPalette::Window);
    m_version->setAutoFillBackground(true);
    m_scene->setHeadingVisible(false);
    m_scene->setBackgroundRole(QPalette::Base);
    m_scene->setAutoFillBackground(true);
    refuseFocus(*m_scene);
    // A highlight's TE number need not be the same TE's in the other version.
    if (&controller == &player.controller()) {
        const auto addHighlights = [this](Viewport& view) { new HighlightLayer(view, m_scene->views(), m_player); };
        addHighlights(m_scene->viewport());
        if (Viewport* second = m_scene->views().secondView()) {
            addHighlights(*second);
        }
        connect(&m_scene->views(), &WorldViews::secondViewMade, this, addHighlights);
    }
    controller.watch(this, Changed::Scenario,
                     [this] { m_version->setText(qText(nameOf(m_controller.scenario().settings.version))); });

    ruledLayout<QVBoxLayout>(m_beside);
    ruledLayout<QHBoxLayout>(m_below);
    auto* upper = ruledLayout<QHBoxLayout>();
    upper->addWidget(m_scene, 1);
    upper->addWidget(m_beside);
    auto* column = ruledLayout<QVBoxLayout>(this);
    column->addWidget(m_version);
    column->addLayout(upper, 1);
    column->addWidget(m_below);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    // Queued, so that the lists have their rows by then.
    connect(&controller, &Controller::changed, this, &RunView::fitPanels, Qt::QueuedConnection);
}

void RunView::showStop() {
    const std::vector<LessonPanel>& wanted = m_player.stop().panels;
    const auto liesBeside = [this](LessonPanel which) { return standsBeside(which) && !isHalf(); };
    m_version->setVisible(isHalf());
    m_scene->viewport().setLegendVisible(!isHalf());
    m_scene->sentence().setStandIn(m_player.stop().question ? pausedSentence() : QString());
    m_scene->viewport().setOptions(m_player.shot().options);
    for (const auto& [which, panel] : m_panels) {
        panel->setVisible(std::ranges::find(wanted, which) != wanted.end());
    }
    for (const LessonPanel which : wanted) {
        Panel*& panel = m_panels[which];
        if (panel == nullptr) {
            panel = makeLessonPanel(which, m_controller);
        }
        m_beside->layout()->removeWidget(panel);
        m_below->layout()->removeWidget(panel);
        (liesBeside(which) ? m_beside : m_below)->layout()->addWidget(panel);
        panel->setMinimumHeight(isHalf() ? 28 : 0);
        panel->show();
    }
    m_beside->setVisible(std::ranges::any_of(wanted, liesBeside));
    m_below->setVisible(!std::ranges::all_of(wanted, liesBeside));
    fitPanels();
}

void RunView::fitPanels() {
    constexpr int stackedPanelHeight = 96;
    const auto count = static_cast<int>(m_player.stop().panels.size());
    static_cast<QBoxLayout*>(m_below->layout())
        ->setDirection(isHalf() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    // One above another, a long list gets the room that an empty one does not need.
    for (int index = 0; index < m_below->layout()->count(); ++index) {
        const auto* list = m_below->layout()->itemAt(index)->widget()->findChild<RowList*>();
        const int rows = list != nullptr ? std::min(list->rows().rowCount(), 6) : 4;
        static_cast<QBoxLayout*>(m_below->layout())->setStretch(index, isHalf() ? 3 + 2 * rows : 1);
    }
    m_beside->setFixedWidth(std::clamp(width() * 41 / 100, 300, 480));
    m_below->setFixedHeight(isHalf() ? std::min(std::max(140, count * stackedPanelHeight), height() * 50 / 100)
                                     : std::max(140, height() * 23 / 100));
}

void RunView::resizeEvent(QResizeEvent* /*event*/) {
    fitPanels();
}

} // namespace tickscope::ui
