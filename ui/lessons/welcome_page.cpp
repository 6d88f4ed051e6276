#include "ui/lessons/welcome_page.h"

#include "core/lesson/lesson_file.h"
#include "core/scenario/examples.h"
#include "core/scenario/scenario_file.h"
#include "ui/display_text.h"
#include "ui/features/file_opening.h"
#include "ui/lessons/course_progress.h"
#include "ui/lessons/page_parts.h"
#include "ui/lessons/player.h"
#include "ui/lessons/tile.h"
#include "ui/main_window.h"
#include "ui/viewport/block_icon.h"
#include "ui/widgets/controls.h"

#include <QDir>
#include <QGridLayout>
#include <QPainter>
#include <QPushButton>
#include <QResizeEvent>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>

namespace tickscope::ui {
namespace {

constexpr int sideWidth = 272;
constexpr int narrowestTile = 330;
/// Between two thumbnails, so that the page paints and answers first.
constexpr int thumbnailPauseMs = 10;

/// As many columns as fit.
class TileGrid : public QWidget {
public:
    TileGrid() : m_grid(new QGridLayout(this)) {
        m_grid->setContentsMargins({});
        m_grid->setSpacing(10);
    }

    void add(Tile* tile) {
        m_grid->addWidget(tile, static_cast<int>(m_tiles.size()), 0);
        m_tiles.append(tile);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        const int columns = std::max(1, width() / narrowestTile);
        if (std::exchange(m_columns, columns) == columns) {
            return;
        }
        for (int index = 0; Tile * tile : m_tiles) {
            m_grid->removeWidget(tile);
            m_grid->addWidget(tile, index / columns, index % columns);
            ++index;
        }
        for (int column = 0; column < std::max(columns, m_grid->columnCount()); ++column) {
            m_grid->setColumnStretch(column, column < columns ? 1 : 0);
        }
    }

private:
    QGridLayout* m_grid;
    QList<Tile*> m_tiles;
    int m_columns = 0;
};

QLabel* headingLabel(const QString& text, int size) {
    QLabel* label = plainLabel(text);
    label->setFont(uiFont(size, QFont::DemiBold));
    return label;
}

QLabel* wrappedLabel(const QString& text) {
    QLabel* label = mutedLabel(text);
    label->setFont(uiFont(13));
    label->setWordWrap(true);
    return label;
}

QAbstractButton* recentButton(const QString& path) {
    const QFileInfo file(path);
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setAccessibleName(file.fileName());
    button->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setFixedHeight(26);
    auto* name = new ElidedLabel(file.fileName());
    name->setForegroundRole(QPalette::Link);
    name->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* folder = new ElidedLabel(file.dir().dirName());
    folder->setForegroundRole(QPalette::PlaceholderText);
    folder->setFont(uiFont(12));
    folder->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    folder->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* row = new QHBoxLayout(button);
    row->setContentsMargins(2, 0, 2, 0);
    row->addWidget(name);
    row->addWidget(folder, 1);
    return button;
}

/// A lesson's shows its first stop, and so no answer.
QImage thumbnailOf(const std::string& source, Capturer& capturer) {
    const auto take = [&](const Debugger& debugger, Shot shot) {
        shot.notes.clear();
        shot.selection = {};
        shot.options.showsLightNumbers = false;
        shot.options.showsAids = false;
        shot.showsLegend = false;
        shot.size = Tile::thumbnailSize * 2;
        shot.scale = 1;
        return capturer.picture(debugger, shot);
    };
    if (isLessonSource(source)) {
        const LessonStop stop = loadLesson(source).stops.front();
        Debugger debugger(stop.run.scenario());
        seekAnchor(debugger, stop.at);
        return take(debugger, shotOf(stop));
    }
    Debugger debugger(loadScenario(source));
    debugger.seek(Moment{debugger.scenario().cursor.value_or(Place{}).tick, noStep});
    return take(debugger, {});
}

/// The same for all, as nothing of a world is read before it is opened.
QImage worldThumbnail() {
    constexpr int scale = 2;
    constexpr int blockSize = 64 * scale;
    QImage picture(Tile::thumbnailSize * scale, QImage::Format_RGB32);
    picture.fill(Theme::light().sky);
    QPainter(&picture).drawImage((picture.width() - blockSize) / 2, (picture.height() - blockSize) / 2,
                                 blockIcon(Cell{BlockId::Grass}, {}, blockSize, 1));
    return picture;
}

} // namespace

WelcomePage::WelcomePage(MainWindow& window)
    : QWidget(&window), m_window(window), m_recent(new QVBoxLayout), m_shelves(new QStackedWidget),
      m_tabs(new QTabBar) {
    setWindowTitle(tr("Welcome"));
    setAccessibleName(tr("Welcome page"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(createSide());
    row->addWidget(createShelves(), 1);
    m_drawing.setSingleShot(true);
    m_drawing.setInterval(thumbnailPauseMs);
    connect(&m_drawing, &QTimer::timeout, this, &WelcomePage::drawNextThumbnail);
    m_lookingForWorlds.start([this, places = launcherPlaces()](const JobLink& link) {
        link.post([this, worlds = installedWorlds(places)] { offerWorlds(worlds); });
    });
}

WelcomePage::~WelcomePage() = default;

QWidget* WelcomePage::createSide() {
    auto* logo = new QLabel;
    logo->setPixmap(QPixmap::fromImage(blockIcon(Cell{BlockId::LitFurnace, 3}, {}, 48, devicePixelRatio())));
    auto* brand = new QHBoxLayout;
    brand->addWidget(logo);
    brand->addWidget(headingLabel("Tickscope", 26), 1);

    auto* side = new QWidget;
    side->setFixedWidth(sideWidth);
    side->setBackgroundRole(QPalette::Base);
    side->setAutoFillBackground(true);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(24, 22, 24, 16);
    column->setSpacing(8);
    column->addLayout(brand);
    column->addWidget(
        wrappedLabel(tr("Step through the tile entities of Minecraft b1.7.3 to 1.2.5, forwards and back.")));
    column->addSpacing(8);
    const auto addButton = [&](const QString& text, bool primary, const std::function<void()>& run) {
        QPushButton* button = largeButton(text, primary);
        connect(button, &QPushButton::clicked, this, run);
        column->addWidget(button);
        return button;
    };
    m_continue = addButton({}, true, [this] { emit courseWanted(); });
    setFocusProxy(m_continue);
    m_progress = wrappedLabel({});
    column->addWidget(m_progress);
    addButton(tr("New lesson"), false, [this] { emit newLessonWanted(); });
    addButton(tr("Go to the debugger"), false, [this] { m_window.showPage(nullptr); });
    addButton(tr("Open a file…"), false, [this] { chooseFileToOpen(m_window); });
    column->addSpacing(14);
    column->addWidget(headingLabel(tr("Recent files"), 13));
    m_recent->setSpacing(0);
    column->addLayout(m_recent);
    column->addStretch(1);
    return side;
}

QWidget* WelcomePage::createShelves() {
    std::vector<Entry> lessons;
    std::ranges::transform(course(), std::back_inserter(lessons), [](const CourseEntry& entry) {
        return Entry{qText(entry.part), qText(entry.source()), qText(entry.title), qText(entry.summary)};
    });
    std::vector<Entry> scenarios;
    std::ranges::transform(examples(), std::back_inserter(scenarios), [](const Example& example) {
        const QString source = qText(examplePrefix) + qText(example.name);
        return Entry{qText(example.group), source, qText(example.title), qText(example.name)};
    });

    m_shelves->addWidget(
        createShelf(tr("Each lesson stops at a few steps of a real run, and asks you to predict the next."), lessons));
    m_shelves->addWidget(createShelf(
        tr("Each example opens in the debugger, where you can step, edit and compare versions."), scenarios));
    m_tabs->setAccessibleName(tr("Lessons or examples"));
    m_tabs->setFont(uiFont(16, QFont::DemiBold));
    m_tabs->setExpanding(false);
    m_tabs->addTab(tr("Lessons"));
    m_tabs->addTab(tr("Examples"));
    connect(m_tabs, &QTabBar::currentChanged, m_shelves, &QStackedWidget::setCurrentIndex);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(24, 18, 24, 0);
    top->addWidget(m_tabs);
    auto* whole = new QWidget;
    auto* column = new QVBoxLayout(whole);
    column->setContentsMargins({});
    column->addLayout(top);
    column->addWidget(m_shelves, 1);
    return whole;
}

void WelcomePage::offerWorlds(const std::vector<InstalledWorld>& worlds) {
    if (worlds.empty()) {
        return;
    }
    std::vector<Entry> entries;
    std::ranges::transform(
        worlds, std::back_inserter(entries), [picture = worldThumbnail()](const InstalledWorld& world) {
            return Entry{
                world.installation, world.folder, QFileInfo(world.folder).fileName(),
                tr("Played %1").arg(QLocale(QLocale::English).toString(world.lastPlayed.date(), "d MMMM yyyy")),
                picture};
        });
    m_shelves->addWidget(createShelf(tr("The worlds on this computer. Tickscope only ever reads them."), entries));
    m_tabs->addTab(tr("Your worlds"));
}

QWidget* WelcomePage::createShelf(const QString& introduction, const std::vector<Entry>& entries) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(24, 4, 20, 24);
    column->setSpacing(8);
    column->addWidget(wrappedLabel(introduction));
    QString group;
    TileGrid* grid = nullptr;
    for (const Entry& entry : entries) {
        if (std::exchange(group, entry.group) != entry.group || grid == nullptr) {
            grid = new TileGrid;
            column->addSpacing(8);
            column->addWidget(headingLabel(group, 14));
            column->addWidget(grid);
        }
        auto* tile = new Tile(entry.source, entry.title, entry.detail);
        tile->setThumbnail(entry.thumbnail);
        grid->add(tile);
        m_tiles << tile;
        connect(tile, &Tile::clicked, this, [this, tile] { m_window.open(tile->source()); });
        connect(tile, &Tile::thumbnailWanted, this, [this, tile] {
            if (!m_waiting.contains(tile)) {
                m_waiting.append(tile);
            }
            if (!m_drawing.isActive()) {
                m_drawing.start();
            }
        });
    }
    column->addStretch(1);

    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(content);
    return scroll;
}

void WelcomePage::showEvent(QShowEvent* /*event*/) {
    listRecent();
    showProgress();
}

void WelcomePage::showProgress() {
    const CourseProgress progress(m_window);
    const QString next = progress.next().source;
    QString title;
    int finished = 0;
    for (Tile* tile : m_tiles) {
        tile->setFinished(progress.isFinished(tile->source()));
        finished += progress.isFinished(tile->source()) ? 1 : 0;
        title = tile->source() == next ? tile->accessibleName() : title;
    }
    m_continue->setText(progress.hasBegun() ? tr("Continue") : tr("Start the course"));
    m_progress->setText(tr("%1 of %2 lessons finished. Next: %3")
                            .arg(QString::number(finished), QString::number(course().size()), title));
    m_progress->setVisible(progress.hasBegun());
}

void WelcomePage::listRecent() {
    while (const std::unique_ptr<QLayoutItem> item{m_recent->takeAt(0)}) {
        delete item->widget();
    }
    // Tab would come to new buttons last, among the shelves' tiles.
    QWidget* above = m_recent->parentWidget()->findChildren<QPushButton*>().back();
    for (const QString& path : recentFiles(m_window)) {
        QAbstractButton* button = recentButton(path);
        connect(button, &QAbstractButton::clicked, this, [this, path] { m_window.open(path); }, Qt::QueuedConnection);
        m_recent->addWidget(button);
        setTabOrder(std::exchange(above, button), button);
    }
    if (m_recent->count() == 0) {
        m_recent->addWidget(wrappedLabel(tr("None yet. Drop a scenario, a lesson, a report or a save on the window.")));
    }
}

void WelcomePage::drawNextThumbnail() {
    // One that has left the view asks again when it is back.
    m_waiting.removeIf([](const Tile* tile) { return tile->visibleRegion().isEmpty(); });
    if (m_waiting.isEmpty()) {
        return;
    }
    if (!m_capturer) {
        m_capturer = std::make_unique<Capturer>();
    }
    Tile* tile = m_waiting.takeFirst();
    tile->setThumbnail(thumbnailOf(tile->source().toStdString(), *m_capturer));
    m_drawing.start();
}

} // namespace tickscope::ui
