#pragma once

#include "ui/main_window.h"

#include <QRandomGenerator>

class QFileDialog;

namespace tickscope::ui {

/// Its class, its name and the panel or window that it is in.
QString describe(const QWidget& widget);

/// Clicks, drags, scrolls and types at random, through the window system's own route, in whatever is on top.
class RandomUser {
public:
    /// It opens and saves files only in the current folder.
    RandomUser(MainWindow& window, std::uint32_t seed) : m_window(window), m_random(seed) {}

    /// Tells `announce` first, as the action may open a dialog and return only when that is closed.
    void act(const std::function<void(const QString&)>& announce);

private:
    bool chance(int percent) { return m_random.bounded(100) < percent; }
    template <typename List>
    auto anyOf(const List& list) {
        return *std::next(list.begin(), m_random.bounded(static_cast<int>(list.size())));
    }
    QPoint anyPointOf(const QWidget& widget);
    QWidget& anyWidgetOf(QWidget& top);
    QWidget& topWindow();

    void press(QWidget& top, const QKeySequence& keys);
    void useCommand();
    void useMenu();
    void click(QWidget& widget);
    void drag(QWidget& widget);
    void scroll(QWidget& widget);
    void type(QWidget& top);
    void chooseFile(QFileDialog& dialog);

    MainWindow& m_window;
    QRandomGenerator m_random;
    std::function<void(const QString&)> m_announce;
};

} // namespace tickscope::ui
