#include "ui/features/features.h"
#include "ui/main_window.h"
#include "ui/widgets/icons.h"

#include <QComboBox>
#include <QMenu>
#include <QTimer>

namespace tickscope::ui {
namespace {

struct Speed {
    const char* label;
    Stride stride;
    int perSecond;
};

constexpr std::array<Speed, 7> speeds{{{"1 step/s", Stride::Into, 1},
                                       {"2 steps/s", Stride::Into, 2},
                                       {"5 steps/s", Stride::Into, 5},
                                       {"20 steps/s", Stride::Into, 20},
                                       {"2 ticks/s", Stride::Tick, 2},
                                       {"5 ticks/s", Stride::Tick, 5},
                                       {"20 ticks/s", Stride::Tick, 20}}};
constexpr int speedCount = speeds.size();
constexpr auto speedKey = "play/speed";

/// Moves the cursor on a timer, until the run ends or something else moves it.
class Playback : public QObject {
public:
    explicit Playback(MainWindow& window)
        : QObject(&window), m_controller(window.controller()), m_speed(new QComboBox) {
        window.menu(Menu::Step).addSeparator();
        m_play = window.addCommand({Menu::Step, tr("Play or pause"), "Space", "play"},
                                   [this] { setPlaying(!m_timer.isActive()); });
        window.addCommand({Menu::Step, tr("Faster"), "]"}, [this] { chooseSpeed(m_speed->currentIndex() + 1); });
        window.addCommand({Menu::Step, tr("Slower"), "["}, [this] { chooseSpeed(m_speed->currentIndex() - 1); });

        m_speed->setAccessibleName(tr("Speed"));
        m_speed->setToolTip(tr("How fast to play. The game runs at 20 ticks a second."));
        m_speed->setFocusPolicy(Qt::TabFocus);
        for (const Speed& speed : speeds) {
            m_speed->addItem(tr(speed.label));
        }
        chooseSpeed(window.setting(speedKey, 1).toInt());
        connect(m_speed, &QComboBox::currentIndexChanged, this, [this, &window](int index) {
            window.setSetting(speedKey, index);
            setPlaying(m_timer.isActive());
        });
        window.addToolSeparator(ToolGroup::Running);
        window.addTool(ToolGroup::Running, m_play);
        window.addTool(ToolGroup::Running, m_speed);

        connect(&m_timer, &QTimer::timeout, this, [this] { advance(); });
        m_controller.watch(this, Changed::Document, [this] { setPlaying(false); });
        m_controller.watch(this, Changed::Cursor, [this] {
            const Debugger& debugger = m_controller.debugger();
            m_play->setEnabled(!debugger.atEnd());
            const bool hasMoved = std::exchange(m_reached, debugger.cursor()) != debugger.cursor();
            const bool wasMovedAway = hasMoved && !std::exchange(m_awaitsOwnMove, false);
            if (m_timer.isActive() && (debugger.atEnd() || wasMovedAway)) {
                setPlaying(false);
            }
        });
    }

private:
    const Speed& speed() const { return speeds.at(static_cast<std::size_t>(m_speed->currentIndex())); }
    void chooseSpeed(int index) { m_speed->setCurrentIndex(std::clamp(index, 0, speedCount - 1)); }

    void setPlaying(bool playing) {
        m_play->setIcon(lineIcon(playing ? "pause" : "play"));
        m_reached = m_controller.debugger().cursor();
        if (playing) {
            m_timer.start(1000 / speed().perSecond);
        } else {
            m_timer.stop();
        }
    }

    void advance() {
        if (m_controller.isSettled()) {
            m_awaitsOwnMove = true;
            m_controller.move(speed().stride, Direction::Forward);
        }
    }

    Controller& m_controller;
    QComboBox* m_speed;
    QAction* m_play = nullptr;
    QTimer m_timer;
    Moment m_reached;
    bool m_awaitsOwnMove = false;
};

} // namespace

void addPlayback(MainWindow& window) {
    new Playback(window);
}

} // namespace tickscope::ui
