#include "ui/lessons/stop_list.h"

#include "core/lesson/lesson_file.h"
#include "core/scenario/examples.h"
#include "core/scenario/scenario_file.h"
#include "ui/display_text.h"
#include "ui/editing/window_state.h"
#include "ui/lessons/markup.h"
#include "ui/main_window.h"
#include "ui/widgets/controls.h"

#include <QFileDialog>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace tickscope::ui {

StopList::StopList(MainWindow& window, LessonPlayer& player)
    : m_window(window), m_player(player), m_list(new QListWidget), m_up(iconButton("up", tr("Move this stop up"))),
      m_down(iconButton("down", tr("Move this stop down"))), m_remove(iconButton("bin", tr("Remove this stop"))) {
    m_list->setAccessibleName(tr("The lesson's stops"));
    m_list->setFixedHeight(96);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    connect(m_list, &QListWidget::currentRowChanged, this,
            [this](int row) { m_player.goTo(static_cast<std::size_t>(std::max(row, 0))); });
    connect(
        m_list->model(), &QAbstractItemModel::rowsMoved, this,
        [this](const QModelIndex&, int from, int /*last*/, const QModelIndex&, int before) {
            move(static_cast<std::size_t>(from), static_cast<std::size_t>(before > from ? before - 1 : before));
        },
        Qt::QueuedConnection);

    QLabel* heading = plainLabel(tr("Stops"));
    heading->setFont(uiFont(13, QFont::DemiBold));
    QToolButton* add = iconButton("add", tr("Add a stop after this one"));
    auto* other = new QPushButton(tr("Add from"));
    other->setToolTip(tr("Add a stop in another scenario"));
    other->setMenu(createScenarioMenu());
    connect(add, &QToolButton::clicked, this, &StopList::addCopy);
    connect(m_up, &QToolButton::clicked, this, [this] { move(m_player.index(), m_player.index() - 1); });
    connect(m_down, &QToolButton::clicked, this, [this] { move(m_player.index(), m_player.index() + 1); });
    connect(m_remove, &QToolButton::clicked, this, &StopList::remove);

    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(heading, 1);
    for (QWidget* button : std::initializer_list<QWidget*>{m_up, m_down, m_remove, add, other}) {
        row->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(row);
    column->addWidget(m_list);
    connect(&player, &LessonPlayer::changed, this, &StopList::fill);
    fill();
}

QMenu* StopList::createScenarioMenu() {
    auto* menu = new QMenu(this);
    const auto addSource = [this](const std::string& source) {
        addStopFrom([source] { return loadScenario(source, {.startsSmall = true}); });
    };
    menu->addAction(tr("The &debugger's step"), this, &StopList::addDebuggersStep);
    menu->addAction(tr("A &file…"), this, [this, addSource] {
        if (const QString file = QFileDialog::getOpenFileName(this, tr("A scenario, a report or a save"));
            !file.isEmpty()) {
            addSource(file.toStdString());
        }
    });
    menu->addSeparator();
    std::map<std::string, QMenu*> groups;
    for (const Example& example : examples()) {
        QMenu*& group = groups[example.group];
        group = group != nullptr ? group : menu->addMenu(withoutMnemonics(qText(example.group)));
        group->addAction(withoutMnemonics(qText(example.title)), this,
                         [addSource, source = std::string(examplePrefix) + example.name] { addSource(source); });
    }
    return menu;
}

void StopList::fill() {
    const QSignalBlocker quiet(m_list);
    const std::vector<LessonStop>& stops = m_player.lesson().stops;
    while (m_list->count() > std::ssize(stops)) {
        delete m_list->takeItem(0);
    }
    for (int row = 0; const LessonStop& stop : stops) {
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(QString::number(++row) + ".  " + withoutMarkup(qText(stop.title)).simplified() +
                      (stop.question ? tr("  (asks)") : QString()));
    }
    m_list->setCurrentRow(static_cast<int>(m_player.index()));
    m_up->setEnabled(m_player.index() > 0);
    m_down->setEnabled(!m_player.atLastStop());
    m_remove->setEnabled(stops.size() > 1);
}

void StopList::rebuild(std::size_t index, const std::function<void(std::vector<LessonStop>&)>& change) {
    Lesson changed = m_player.lesson();
    change(changed.stops);
    if (changed.stops.size() > maxStops) {
        m_window.showError(tr("A lesson may have %1 stops.").arg(maxStops));
    } else if (changed.stops.back().question) {
        fill();
        m_window.showError(tr(
            "The last stop would then ask a question, and no stop would give the answer. Clear that question first."));
    } else {
        m_player.setLesson(std::move(changed), index);
        emit edited();
    }
}

void StopList::insert(LessonStop stop) {
    // Stops in one scenario share it, so that the file has it once.
    for (const LessonStop& other : m_player.lesson().stops) {
        if (other.run.base != stop.run.base && other.run.base->scenario == stop.run.base->scenario) {
            stop.run.base = other.run.base;
        }
    }
    const std::size_t index = m_player.index() + 1;
    rebuild(index, [&](auto& stops) { stops.insert(stops.begin() + static_cast<std::ptrdiff_t>(index), stop); });
}

void StopList::addStopFrom(const std::function<Scenario()>& load) {
    m_window.runJob(tr("Adding the stop"), [this, load](const JobLink& link) {
        const auto monitor = [&](int tick) { return link.reportOrThrow(tr("Running: tick %1").arg(countText(tick))); };
        const Scenario scenario = load();
        LessonStop stop = stopAtCursorOf(scenario, monitor);
        stop.title = scenario.title.empty() ? stop.title : scenario.title;
        return [this, stop] { insert(stop); };
    });
}

void StopList::addDebuggersStep() {
    addStopFrom([scenario = scenarioToKeep(m_window)] { return scenario; });
}

void StopList::addCopy() {
    const LessonStop& now = m_player.stop();
    LessonStop stop{.title = tr("New stop").toStdString(),
                    .run = now.run,
                    .at = now.at,
                    .camera = now.camera,
                    .panels = now.panels,
                    .showsLight = now.showsLight,
                    .beside = now.beside};
    // A click on a block made a run that the lesson does not have.
    if (m_player.controller().edits().index() == 0) {
        moveStopToCursor(stop, m_player.controller().debugger());
    }
    insert(std::move(stop));
}

void StopList::move(std::size_t from, std::size_t to) {
    const std::vector<LessonStop>& now = m_player.lesson().stops;
    const auto asks = [&](std::size_t index) { return index < now.size() && now[index].question; };
    const bool partsPair = from != to && (asks(from) || asks(from - 1) || asks(to > from ? to : to - 1));
    if (partsPair && QMessageBox::question(this, "Tickscope",
                                           tr("A question is answered by the stop that follows it, and this would part "
                                              "the two. Move the stop anyway?")) != QMessageBox::Yes) {
        fill();
        return;
    }
    rebuild(to, [from, to](auto& stops) {
        LessonStop moved = std::move(stops[from]);
        stops.erase(stops.begin() + static_cast<std::ptrdiff_t>(from));
        stops.insert(stops.begin() + static_cast<std::ptrdiff_t>(to), std::move(moved));
    });
}

void StopList::remove() {
    const std::size_t index = m_player.index();
    const LessonStop& stop = m_player.stop();
    const bool hasWords = !stop.text.empty() || !stop.notes.empty() || !stop.highlights.empty() || stop.question ||
                          qText(stop.title) != tr("New stop");
    if (!hasWords ||
        QMessageBox::question(this, "Tickscope", tr("Remove this stop, with all that you have written for it?")) ==
            QMessageBox::Yes) {
        rebuild(index, [index](auto& stops) { stops.erase(stops.begin() + static_cast<std::ptrdiff_t>(index)); });
    }
}

} // namespace tickscope::ui
