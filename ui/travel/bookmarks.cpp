#include "ui/travel/bookmarks.h"

#include "core/debugger/stepping/places.h"
#include "ui/display_text.h"
#include "ui/main_window.h"
#include "ui/panels/scene_view.h"
#include "ui/travel/time_travel.h"
#include "ui/viewport/saved_camera.h"
#include "ui/viewport/viewport.h"

#include <QInputDialog>
#include <QMenu>

namespace tickscope::ui {
namespace {

constexpr qsizetype longestName = 40;

void editBookmarks(Controller& controller, const QString& text,
                   const std::function<void(std::vector<Bookmark>&)>& change) {
    Scenario scenario = controller.scenario();
    change(scenario.bookmarks);
    std::ranges::stable_sort(scenario.bookmarks, {}, [](const Bookmark& bookmark) { return bookmark.place.tick; });
    controller.edit(text, std::move(scenario));
}

void askForName(QWidget* parent, const QString& initial, const std::function<void(const std::string&)>& accept) {
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QMenu::tr("Bookmark"));
    dialog->setLabelText(QMenu::tr("Name"));
    dialog->setTextValue(initial);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, [initial, accept](const QString& name) {
        accept((name.trimmed().isEmpty() ? initial : name.trimmed()).toStdString());
    });
    dialog->open();
    dialog->resize(340, dialog->height());
}

/// Returns false if there is none that way.
bool goToNearest(Debugger& debugger, const Monitor& monitor, Direction direction) {
    const bool forward = direction == Direction::Forward;
    const Moment from = debugger.cursor();
    const auto isBefore = [forward](Moment a, Moment b) { return forward ? a < b : a > b; };
    // A place has a step number only once its tick is the cursor's.
    const auto nearest = [&](std::optional<int> onlyTick) {
        std::optional<Moment> best;
        for (const auto& [name, place, camera] : debugger.scenario().bookmarks) {
            const Moment moment{place.tick,
                                place.tick == debugger.cursor().tick ? stepAt(debugger.journal(), place) : 0};
            if (place.tick == onlyTick.value_or(place.tick) && place.tick <= debugger.lastTick() &&
                isBefore(from, moment) && (!best || isBefore(moment, *best))) {
                best = moment;
            }
        }
        return best;
    };
    const std::optional<Moment> rough = nearest(std::nullopt);
    if (rough) {
        debugger.seek(*rough, monitor);
    }
    if (rough && debugger.cursor().tick == rough->tick) {
        debugger.seek(nearest(rough->tick).value_or(*rough));
    }
    return rough.has_value();
}

void showAsBookmarked(Controller& controller) {
    const Debugger& debugger = controller.debugger();
    for (const auto& [name, place, camera] : debugger.scenario().bookmarks) {
        if (place.tick == debugger.cursor().tick && stepAt(debugger.journal(), place) == debugger.cursor().step) {
            controller.showFrom(camera);
        }
    }
}

void fillBookmarksMenu(QMenu& menu, MainWindow& window) {
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    for (const Bookmark& bookmark : window.controller().scenario().bookmarks) {
        const QString title =
            QMenu::tr("Tick %1: %2").arg(countText(bookmark.place.tick), withoutMnemonics(shortNameOf(bookmark)));
        addBookmarkEntries(*menu.addMenu(title), &window, window.controller(), bookmark);
    }
}

} // namespace

QString shortNameOf(const Bookmark& bookmark) {
    const QString name = qText(bookmark.name).simplified();
    return name.size() > longestName ? name.left(longestName) + "…" : name;
}

void askToBookmark(QWidget* parent, Controller& controller, const Place& place,
                   const std::optional<SavedCamera>& camera) {
    const QString suggested = QMenu::tr("Bookmark %1").arg(controller.scenario().bookmarks.size() + 1);
    askForName(parent, suggested, [&controller, place, camera](const std::string& name) {
        editBookmarks(controller, QMenu::tr("add bookmark"), [&](auto& all) { all.push_back({name, place, camera}); });
    });
}

void addBookmarkEntries(QMenu& menu, QWidget* parent, Controller& controller, const Bookmark& bookmark) {
    menu.addAction(QMenu::tr("&Go to the bookmark"), parent, [&controller, bookmark] {
        controller.seek(bookmark.place);
        controller.showFrom(bookmark.camera);
    });
    menu.addAction(QMenu::tr("Re&name it…"), parent, [parent, &controller, bookmark] {
        askForName(parent, qText(bookmark.name), [&controller, bookmark](const std::string& name) {
            editBookmarks(controller, QMenu::tr("rename bookmark"), [&](auto& all) {
                std::ranges::replace(all, bookmark, Bookmark{name, bookmark.place, bookmark.camera});
            });
        });
    });
    menu.addAction(QMenu::tr("&Remove it"), parent, [&controller, bookmark] {
        editBookmarks(controller, QMenu::tr("remove bookmark"), [&](auto& all) { std::erase(all, bookmark); });
    });
}

QAction* addBookmarks(MainWindow& window) {
    Controller& controller = window.controller();
    QAction* add = window.addCommand({Menu::Debug, QMenu::tr("Book&mark this step…"), "M", "bookmark"}, [&] {
        askToBookmark(&window, controller, controller.debugger().place(),
                      savedCameraOf(window.scene().viewport().cameraPose()));
    });
    const auto addJump = [&](const Command& command, Direction direction, const QString& none) {
        window.addCommand(command, [&window, direction, none] {
            window.controller().ask(
                Controller::Purpose::Jump,
                [direction](Debugger& debugger, const Monitor& monitor) {
                    return goToNearest(debugger, monitor, direction);
                },
                &window,
                [&window, none](bool isFound) {
                    isFound ? showAsBookmarked(window.controller()) : window.scene().notify(none);
                });
        });
    };
    addJump({Menu::Debug, QMenu::tr("&Next bookmark"), "."}, Direction::Forward,
            QMenu::tr("There is no later bookmark"));
    addJump({Menu::Debug, QMenu::tr("Pre&vious bookmark"), ","}, Direction::Backward,
            QMenu::tr("There is no earlier bookmark"));

    QMenu* all = window.menu(Menu::Debug).addMenu(QMenu::tr("Bookmark&s"));
    QObject::connect(all, &QMenu::aboutToShow, all, [all, &window] { fillBookmarksMenu(*all, window); });
    controller.watch(all, Changed::Scenario,
                     [all, &controller] { all->setEnabled(!controller.scenario().bookmarks.empty()); });
    return add;
}

} // namespace tickscope::ui
