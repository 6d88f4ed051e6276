#include "ui/panels/scene_view.h"

#include "core/journal/recorder.h"
#include "core/scenario/simulation.h"
#include "ui/display_text.h"
#include "ui/panels/sentence_view.h"
#include "ui/panels/world_views.h"
#include "ui/viewport/saved_camera.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/banner_stack.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QPushButton>

namespace tickscope::ui {
namespace {

constexpr int noticeMs = 4000;
constexpr qsizetype longestTitle = 200;
constexpr qsizetype longestDescription = 420;
/// With less, it would leave the 3D view a mere slit, and is only a tooltip.
constexpr int heightForDescription = 380;

QWidget* divider() {
    auto* line = new QWidget;
    line->setFixedHeight(1);
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    return line;
}

/// On one line, and short enough that a file cannot crowd the 3D view out.
QString shortened(const std::string& text, qsizetype limit) {
    const QString line = qText(text).simplified();
    return line.size() > limit ? line.left(limit) + "…" : line;
}

} // namespace

SceneView::SceneView(Controller& controller, QWidget* parent)
    : QWidget(parent), m_controller(controller), m_views(new WorldViews(controller, this)),
      m_viewport(&m_views->mainView()), m_banners(new BannerStack(*m_views)), m_sentence(new SentenceView(controller)),
      m_title(new ElidedLabel), m_credit(new ElidedLabel), m_description(mutedLabel()),
      m_stop(new Banner(Banner::Tone::Danger)), m_notice(new Banner(Banner::Tone::Info)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(createHeading());
    column->addWidget(divider());
    column->addWidget(m_views, 1);
    column->addWidget(divider());
    column->addWidget(m_sentence);
    connect(m_banners, &BannerStack::coverChanged, m_views, &WorldViews::setCoveredFoot);
    setFocusProxy(m_viewport);

    m_stop->setObjectName("crash");
    m_notice->setObjectName("notice");
    addBanner(m_stop);
    addBanner(m_notice);
    addProgressBanner();
    m_noticeTimer.setSingleShot(true);
    connect(&m_noticeTimer, &QTimer::timeout, this, [this] { m_notice->setMessage({}); });

    connectPicking();
    connect(&controller, &Controller::cameraWanted, this,
            [this](const SavedCamera& camera) { m_viewport->setCameraPose(poseOf(camera)); });
    controller.watch(this, Changed::Scenario | Changed::Status, [this] { showScenario(); });
    controller.watch(this, Changed::Cursor, [this] { showStop(); });
    controller.watch(this, Changed::Document, [this] { placeCamera(); });
}

QWidget* SceneView::createHeading() {
    m_title->setFont(uiFont(13, QFont::DemiBold));
    m_credit->setFont(uiFont(12));
    m_credit->setForegroundRole(QPalette::PlaceholderText);
    m_credit->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_credit->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_description->setWordWrap(true);
    m_description->setMinimumWidth(1);

    auto* heading = new QWidget;
    heading->setBackgroundRole(QPalette::AlternateBase);
    heading->setAutoFillBackground(true);
    auto* row = new QHBoxLayout;
    row->setSpacing(16);
    row->addWidget(m_title);
    row->addWidget(m_credit, 1);
    auto* column = new QVBoxLayout(heading);
    column->setContentsMargins(12, 6, 12, 6);
    column->setSpacing(2);
    column->addLayout(row);
    column->addWidget(m_description);
    return heading;
}

void SceneView::addProgressBanner() {
    auto* progress = new Banner(Banner::Tone::Info);
    progress->setObjectName("progress");
    auto* stop = new QPushButton(tr("Stop"));
    progress->addWidget(stop);
    addBanner(progress);
    connect(stop, &QPushButton::clicked, &m_controller, &Controller::stop);
    connect(&m_controller.job(), &Job::progressed, progress, [&job = m_controller.job(), progress] {
        progress->setMessage(!job.isSlow() ? QString() : job.progress().isEmpty() ? tr("Running…") : job.progress());
    });
}

void SceneView::connectPicking() {
    const auto select = [this](const Selection& selection) {
        if (m_clicksSelect) {
            m_controller.select(selection);
        }
    };
    connect(m_viewport, &Viewport::markerPicked, this, [this](BadgeId id) { m_controller.select(Selection::of(id)); });
    connect(m_viewport, &Viewport::nothingPicked, this, [select] { select({}); });
    connect(m_viewport, &Viewport::cellPicked, this,
            [select](const CellPick& pick) { select(pick.onGround ? Selection{} : Selection::of(pick.pos)); });
}

QString SceneView::title() const {
    const QString own = shortened(m_controller.scenario().title, longestTitle);
    const QString file = QFileInfo(m_controller.source()).fileName();
    return !own.isEmpty() ? own : !file.isEmpty() ? file : tr("Untitled");
}

void SceneView::addBanner(QWidget* banner) {
    m_banners->add(banner);
}

void SceneView::notify(const QString& message) {
    m_notice->setMessage(message);
    m_noticeTimer.start(noticeMs);
}

void SceneView::setDescriptionVisible(bool visible) {
    m_descriptionVisible = visible;
    showScenario();
}

void SceneView::setHeadingVisible(bool visible) {
    m_title->parentWidget()->setVisible(visible);
}

void SceneView::showScenario() {
    const Scenario& scenario = m_controller.scenario();
    m_title->setText(title());
    m_credit->setText(shortened(scenario.credit, longestTitle));
    m_description->setText(shortened(scenario.description, longestDescription));
    m_description->setToolTip(plainToolTip(shortened(scenario.description, 10 * longestDescription)));
    m_title->parentWidget()->setToolTip(m_description->toolTip());
    m_description->setVisible(m_descriptionVisible && !scenario.description.empty() &&
                              height() >= heightForDescription);
}

void SceneView::resizeEvent(QResizeEvent* /*event*/) {
    showScenario();
    m_sentence->fitHeight();
}

void SceneView::showStop() {
    const Registers& registers = m_controller.world().registers();
    if (registers.crash != Crash::None) {
        m_stop->setMessage(tr("The game crashes: %1").arg(qText(nameOf(registers.crash))));
    } else if (registers.limit != RunLimit::None) {
        m_stop->setMessage(tr("The run stops here: the limit is %1").arg(qText(limitText(registers.limit))));
    } else if (const Crash crash = m_controller.debugger().worldOf(Side::Client).registers().crash;
               crash != Crash::None) {
        m_stop->setMessage(tr("The client crashes: %1. The server goes on.").arg(qText(nameOf(crash))));
    } else {
        m_stop->setMessage({});
    }
}

void SceneView::placeCamera() {
    if (const std::optional<SavedCamera>& saved = m_controller.scenario().camera) {
        m_viewport->setCameraPose(poseOf(*saved));
    } else {
        m_viewport->resetCamera();
    }
}

} // namespace tickscope::ui
