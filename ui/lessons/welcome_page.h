#pragma once

#include "ui/jobs/job.h"
#include "ui/lessons/installed_worlds.h"

#include <QImage>
#include <QTimer>
#include <QWidget>

#include <memory>

class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;
class QVBoxLayout;

namespace tickscope::ui {

class Capturer;
class MainWindow;
class Tile;

/// Lessons and examples with thumbnails, the user's worlds and recent files. A thumbnail is drawn only once its tile is
/// in view.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(MainWindow& window);
    ~WelcomePage() override;

signals:
    void courseWanted();
    void newLessonWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Entry {
        QString group;
        QString source;
        QString title;
        QString detail;
        /// Null for one that is drawn from its source.
        QImage thumbnail;
    };

    QWidget* createSide();
    QWidget* createShelves();
    QWidget* createShelf(const QString& introduction, const std::vector<Entry>& entries);
    void offerWorlds(const std::vector<InstalledWorld>& worlds);
    void listRecent();
    void showProgress();
    void drawNextThumbnail();

    MainWindow& m_window;
    QPushButton* m_continue = nullptr;
    QLabel* m_progress = nullptr;
    QList<Tile*> m_tiles;
    QVBoxLayout* m_recent;
    QStackedWidget* m_shelves;
    QTabBar* m_tabs;
    Job m_lookingForWorlds;
    std::unique_ptr<Capturer> m_capturer;
    QList<Tile*> m_waiting;
    QTimer m_drawing;
};

} // namespace tickscope::ui
