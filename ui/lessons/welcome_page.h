#pragma once

#include <QTimer>
#include <QWidget>

#include <memory>

class QVBoxLayout;

namespace tickscope::ui {

class Capturer;
class MainWindow;
class Tile;

/// Lessons and examples with thumbnails, and recent files. A thumbnail is drawn only once its tile is in view.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(MainWindow& window);
    ~WelcomePage() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Entry {
        QString group;
        QString source;
        QString title;
        QString detail;
    };

    QWidget* createSide();
    QWidget* createShelves();
    QWidget* createShelf(const QString& introduction, const std::vector<Entry>& entries);
    void listRecent();
    void drawNextThumbnail();

    MainWindow& m_window;
    QVBoxLayout* m_recent;
    std::unique_ptr<Capturer> m_capturer;
    QList<Tile*> m_waiting;
    QTimer m_drawing;
};

} // namespace tickscope::ui
