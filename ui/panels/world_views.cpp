#include "ui/panels/world_views.h"

#include "ui/display_text.h"
#include "ui/models/current_step.h"
#include "ui/models/scene_at_cursor.h"
#include "ui/viewport/overlay/difference_marks.h"
#include "ui/viewport/shared_camera.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace tickscope::ui {
namespace {

constexpr int sideBarHeight = 25;
constexpr int gapBetweenViews = 3;
constexpr int widthForBoth = 500;

QString differencesText(std::size_t count) {
    return count == 0   ? WorldViews::tr("no cell differs")
           : count == 1 ? WorldViews::tr("1 cell differs")
                        : WorldViews::tr("%1 cells differ").arg(countText(static_cast<qint64>(count)));
}

} // namespace

/// Names the world below it. That of the side which takes the step has an arrow.
class WorldViews::Heading : public QLabel {
public:
    Heading() {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

    void describe(Side side, const Debugger& debugger, std::optional<std::size_t> differences) {
        const bool isReadOnly = side == Side::Client && !rulesOf(debugger.version()).isClientRecorded;
        setText(side == Side::Server ? tr("Server") : tr("Client"));
        setToolTip(isReadOnly ? tr("The client of this version was read from its source, and not recorded.")
                              : QString());
        const bool hasCrashed = side == Side::Client && debugger.worldOf(side).hasStopped();
        QStringList notes{hasCrashed    ? tr("crashed")
                          : differences ? differencesText(*differences)
                                        : QString(),
                          isReadOnly ? tr("not recorded") : QString()};
        notes.removeAll(QString());
        setAccessibleDescription(notes.join(" · "));
        m_isActing = debugger.side() == side && debugger.step().kind != StepKind::TickEnd;
        m_differs = differences > 0 && !hasCrashed;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::of(palette());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (m_isActing) {
            paintLineIcon(painter, QRectF(6, 0, 12, height()), "current", theme.accent);
        }
        QRect room = rect().adjusted(22, 0, -4, 0);
        painter.setFont(uiFont(13, QFont::DemiBold));
        painter.setPen(m_isActing ? theme.accent : theme.text);
        painter.drawText(room, Qt::AlignVCenter, text());
        room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(text()) + 10);
        if (m_differs) {
            paintDifferenceSign(painter, QPointF(room.left() + 8, height() / 2.0), 9);
            room.setLeft(room.left() + 21);
        }
        painter.setFont(uiFont(12));
        painter.setPen(m_differs ? theme.text : theme.mutedText);
        painter.drawText(room, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(accessibleDescription(), Qt::ElideRight, room.width()));
    }

private:
    bool m_isActing = false;
    bool m_differs = false;
};

WorldViews::WorldViews(Controller& controller, QWidget* parent)
    : QWidget(parent), m_controller(controller), m_main(new Viewport(this)), m_headings{new Heading, new Heading},
      m_modes(new QButtonGroup(this)) {
    setBackgroundRole(QPalette::Mid);
    setAutoFillBackground(true);
    auto* views = new QHBoxLayout;
    views->setSpacing(gapBetweenViews);
    views->addWidget(m_main, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
    column->addWidget(createBar());
    column->addLayout(views, 1);
    controller.watch(this, Changed::Cursor | Changed::Selection, [this] { refresh(); });
}

/// The modes lie over the server's half, which has little to say.
QWidget* WorldViews::createBar() {
    m_bar = new QWidget;
    m_bar->setFixedHeight(sideBarHeight);
    m_bar->setBackgroundRole(QPalette::Window);
    m_bar->setAutoFillBackground(true);
    m_headings[0]->setObjectName("mainHeading");
    m_headings[1]->setObjectName("secondHeading");
    auto* first = new QHBoxLayout;
    first->setSpacing(1);
    first->addWidget(m_headings[0], 1);
    QLabel* label = mutedLabel(tr("Show: "));
    label->setFont(uiFont(12));
    first->addWidget(label);
    for (int mode = 0; const QString& name : {tr("Server"), tr("Client"), tr("Both")}) {
        auto* button = new QToolButton;
        button->setText(name);
        button->setAccessibleName(tr("Show: %1").arg(name));
        button->setFont(uiFont(12));
        button->setCheckable(true);
        button->setChecked(static_cast<Mode>(mode) == m_mode);
        button->setAutoRaise(true);
        button->setFixedHeight(sideBarHeight - 4);
        button->setFocusPolicy(Qt::NoFocus);
        m_modes->addButton(button, mode++);
        first->addWidget(button);
    }
    connect(m_modes, &QButtonGroup::idClicked, this, [this](int mode) { setMode(static_cast<Mode>(mode)); });
    auto* row = new QHBoxLayout(m_bar);
    row->setContentsMargins(0, 0, 3, 0);
    row->setSpacing(gapBetweenViews);
    row->addLayout(first, 1);
    row->addWidget(m_headings[1], 1);
    return m_bar;
}

bool WorldViews::showsBoth() const {
    return m_controller.debugger().scenario().settings.client && m_mode == Mode::Both && width() >= widthForBoth;
}

void WorldViews::setMode(Mode mode) {
    if (std::exchange(m_mode, mode) != mode) {
        m_modes->button(static_cast<int>(mode))->setChecked(true);
        refresh();
        emit modeChanged();
    }
}

void WorldViews::setPath(std::vector<ScenePathPoint> path) {
    if (path != m_path) {
        m_path = std::move(path);
        refresh();
    }
}

void WorldViews::setCoveredFoot(int height) {
    m_main->setCoveredFoot(height);
    if (m_second != nullptr) {
        m_second->setCoveredFoot(height);
    }
}

void WorldViews::resizeEvent(QResizeEvent* /*event*/) {
    if (showsBoth() != (m_second != nullptr && !m_second->isHidden())) {
        refresh();
    }
}

void WorldViews::makeSecondView() {
    m_second = new Viewport(this);
    m_second->setAccessibleName(tr("3D view of the client"));
    m_second->setLegendVisible(false);
    m_second->setFocusPolicy(m_main->focusPolicy());
    m_second->setCoveredFoot(m_main->height() - m_main->uncoveredRect().height());
    static_cast<QBoxLayout*>(layout()->itemAt(1))->addWidget(m_second, 1);
    shareCamera(*m_main, *m_second);
    const auto takeOptions = [this] {
        m_second->setOptions(m_main->options());
        m_second->setChunkBordersVisible(m_main->areChunkBordersVisible());
    };
    takeOptions();
    connect(m_main, &Viewport::optionsChanged, m_second, takeOptions);
    connect(m_second, &Viewport::cellPicked, m_main, &Viewport::cellPicked);
    connect(m_second, &Viewport::markerPicked, m_main, &Viewport::markerPicked);
    connect(m_second, &Viewport::nothingPicked, m_main, &Viewport::nothingPicked);
    connect(m_second, &Viewport::contextMenuRequested, m_main, &Viewport::contextMenuRequested);
    emit secondViewMade(*m_second);
}

void WorldViews::refresh() {
    const Debugger& debugger = m_controller.debugger();
    const bool hasClient = debugger.scenario().settings.client.has_value();
    const bool both = showsBoth();
    const bool showsOnlyClient =
        hasClient && !both && (m_mode == Mode::Client || (m_mode == Mode::Both && hasClientActedLast(debugger)));
    const Side side = showsOnlyClient ? Side::Client : Side::Server;
    SceneContent scene = sceneAtCursor(debugger, m_controller.selection(), side);
    scene.path = m_path;
    scene.now = debugger.cursor();
    m_main->setContent(std::move(scene));
    if (both && m_second == nullptr) {
        makeSecondView();
    }
    if (m_second != nullptr) {
        m_second->setContent(both ? sceneAtCursor(debugger, m_controller.selection(), Side::Client) : SceneContent{});
        m_second->setVisible(both);
    }
    const std::size_t differences = m_main->content().differences.size();
    m_headings[0]->describe(side, debugger, both ? std::nullopt : std::optional(differences));
    m_headings[1]->describe(Side::Client, debugger, differences);
    m_headings[1]->setVisible(both);
    m_bar->setVisible(hasClient);
}

} // namespace tickscope::ui
