#include "ui/editing/chance.h"

#include "core/debugger/explain/explanation.h"
#include "ui/display_text.h"
#include "ui/editing/acting.h"
#include "ui/main_window.h"
#include "ui/panels/scene_view.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flat_style.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QPushButton>

namespace tickscope::ui {
namespace {

constexpr int cardMargin = 10;
constexpr std::size_t mostOutcomeButtons = 3;

/// It lies over a corner of the 3D view, so that the view keeps its size from step to step.
class ChanceCard : public QWidget {
public:
    ChanceCard(MainWindow& window, Acting& acting)
        : QWidget(&window.scene().viewport()), m_window(window), m_acting(acting), m_column(new QVBoxLayout(this)) {
        setAccessibleName(tr("Other outcomes"));
        setAttribute(Qt::WA_NoMousePropagation);
        setCursor(Qt::ArrowCursor);
        m_column->setContentsMargins(10, 8, 10, 10);
        m_column->setSpacing(4);
        QLabel* title = plainLabel(tr("Fork with another outcome  (X, O)"));
        title->setFont(uiFont(12, QFont::DemiBold));
        m_column->addWidget(title);
        for (std::size_t index = 0; index < m_buttons.size(); ++index) {
            QPushButton* button = m_buttons.at(index) = new QPushButton;
            button->setFont(uiFont(12));
            button->setFocusPolicy(Qt::NoFocus);
            m_column->addWidget(button);
            connect(button, &QPushButton::clicked, this,
                    [this, index] { isMenuButton(index) ? offerAll() : fork(index); });
        }
        m_command = window.addCommand({Menu::Edit, tr("Fork with another &outcome of this draw"), "X, O", "dice"},
                                      [this] { m_others.size() == 1 ? fork(0) : offerAll(); });
        parentWidget()->installEventFilter(this);
        connect(&window.scene().viewport(), &Viewport::coverChanged, this, [this] { refresh(); });
        window.controller().watch(this, Changed::Cursor, [this] { refresh(); });
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize && !m_others.empty()) {
            refresh();
        }
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::of(palette());
        QPainter painter(this);
        paintPlate(painter, rect(), withAlpha(theme.surface, 0.95F), theme.accent, 7);
    }

private:
    QString textOf(std::size_t index) const { return capitalised(qText(m_others[index].text)); }

    bool isMenuButton(std::size_t index) const {
        return m_others.size() > mostOutcomeButtons && index + 1 == mostOutcomeButtons;
    }

    void refresh() {
        m_others = drawOutcomesAt(m_window.controller().debugger());
        std::erase_if(m_others, [](const DrawOutcome& outcome) { return outcome.taken; });
        m_command->setEnabled(!m_others.empty());
        setVisible(!m_others.empty());
        if (m_others.empty()) {
            return;
        }
        for (std::size_t index = 0; QPushButton * button : m_buttons) {
            const QString text = isMenuButton(index)
                                     ? tr("%1 more…").arg(countText(std::ssize(m_others) - static_cast<qint64>(index)))
                                 : index < m_others.size() ? textOf(index)
                                                           : QString();
            button->setText(withoutMnemonics(
                button->fontMetrics().elidedText(text, Qt::ElideRight, parentWidget()->width() * 2 / 3)));
            button->setToolTip(plainToolTip(text));
            button->setVisible(!text.isEmpty());
            ++index;
        }
        m_column->activate();
        adjustSize();
        move(cardMargin, m_window.scene().viewport().uncoveredRect().height() - height() - cardMargin);
    }

    void offerAll() {
        auto* menu = new QMenu(&m_window);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (std::size_t index = 0; index < m_others.size(); ++index) {
            menu->addAction(withoutMnemonics(textOf(index)), this, [this, index, at = cursorOfRun()] {
                // Playing goes on behind a menu.
                if (cursorOfRun() == at) {
                    fork(index);
                }
            });
        }
        menu->popup(mapToGlobal(rect().topRight()));
        menu->setActiveAction(menu->actions().value(0));
    }

    Moment cursorOfRun() const { return m_window.controller().debugger().cursor(); }

    void fork(std::size_t index) {
        if (index < m_others.size()) {
            m_acting.take(tr("fork the draw"), [luck = m_others[index].luck](const Debugger& debugger) {
                return forkAtDraw(debugger, luck);
            });
        }
    }

    MainWindow& m_window;
    Acting& m_acting;
    QVBoxLayout* m_column;
    std::array<QPushButton*, mostOutcomeButtons> m_buttons{};
    QAction* m_command = nullptr;
    std::vector<DrawOutcome> m_others;
};

} // namespace

void addChance(MainWindow& window, Acting& acting) {
    new ChanceCard(window, acting);
}

} // namespace tickscope::ui
