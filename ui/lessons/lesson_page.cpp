#include "ui/lessons/lesson_page.h"

#include "core/lesson/lesson_file.h"
#include "ui/display_text.h"
#include "ui/lessons/lesson_export.h"
#include "ui/lessons/page_parts.h"
#include "ui/lessons/stage.h"
#include "ui/lessons/stop_card.h"
#include "ui/lessons/stop_editor.h"
#include "ui/lessons/stop_list.h"
#include "ui/main_window.h"
#include "ui/panels/scene_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileDialog>
#include <QPushButton>
#include <QScrollArea>

namespace tickscope::ui {
namespace {

constexpr int pageCardWidth = 400;
constexpr int pageType = 16;

QString lessonAfter(const QString& source) {
    const std::vector<CourseEntry> entries = course();
    const auto entry = std::ranges::find(entries, normalised(source.toStdString()), &CourseEntry::source);
    return entries.end() - entry > 1 ? qText(std::next(entry)->source()) : QString();
}

} // namespace

LessonPage::LessonPage(MainWindow& window, const LessonCommands& commands, Lesson lesson)
    : QWidget(&window), m_window(window), m_player(std::move(lesson)),
      m_stage(new Stage(m_player, pageCardWidth, pageType)), m_stops(new StopList(window, m_player)),
      m_editor(new QScrollArea), m_title(new ElidedLabel), m_saving(new ElidedLabel), m_welcome(commands.welcome) {
    auto* editor = new StopEditor(m_player, m_stage->scene().viewport(), m_stops);
    m_editor->setWidget(editor);
    m_editor->setWidgetResizable(true);
    m_editor->setFrameShape(QFrame::NoFrame);
    m_editor->setFocusPolicy(Qt::NoFocus);
    m_editor->setFixedWidth(pageCardWidth);
    m_editor->hide();
    connect(editor, &StopEditor::edited, this, &LessonPage::edited);
    connect(m_stops, &StopList::edited, this, &LessonPage::edited);
    connect(editor, &StopEditor::refused, &window, &MainWindow::showError);

    auto* row = new QHBoxLayout;
    row->addWidget(m_editor);
    row->addWidget(m_stage, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(createBar(commands));
    column->addLayout(row, 1);
    m_stage->card().addFooter(createFooter());
    m_stage->addKeys(*m_stage);
    setFocusProxy(m_stage);
    bindKeys(*this, "Ctrl+S", [save = commands.save] { save->trigger(); });
    bindKeys(*this, "Escape", [this] {
        if (!m_stage->closeLegend()) {
            m_player.controller().stop();
        }
    });
    connect(&m_player, &LessonPlayer::changed, this, &LessonPage::showStop);
}

LessonPage::~LessonPage() {
    // They look at the player, which would otherwise go first.
    while (QWidget* part = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly)) {
        delete part;
    }
}

QWidget* LessonPage::createBar(const LessonCommands& commands) {
    m_title->setFont(uiFont(15, QFont::DemiBold));
    auto* legend = new QAction(lineIcon("info"), tr("Legend"), this);
    legend->setToolTip(tr("What the badges and marks mean  (L)"));
    connect(legend, &QAction::triggered, m_stage, &Stage::toggleLegend);
    QToolButton* save = barButton(commands.save, tr("Save"));
    connect(commands.edit, &QAction::toggled, save, &QWidget::setVisible);
    save->hide();

    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 4, 8, 0);
    row->setSpacing(2);
    row->addWidget(barButton(commands.welcome, tr("All lessons")));
    row->addSpacing(14);
    m_saving->setObjectName("saving");
    m_saving->setForegroundRole(QPalette::PlaceholderText);
    row->addWidget(m_title);
    row->addSpacing(10);
    row->addWidget(m_saving, 1);
    for (QToolButton* button : {barButton(legend, tr("Legend")), barButton(commands.explore, tr("Explore")),
                                barButton(commands.edit, tr("Edit")), save, barButton(commands.exportIt, tr("Export")),
                                barButton(commands.present, tr("Present"))}) {
        row->addWidget(button);
    }
    return bar;
}

QWidget* LessonPage::createFooter() {
    m_back = largeButton(tr("Back"), false);
    m_next = largeButton({}, true);
    m_back->setToolTip(tr("The stop before  (←)"));
    m_next->setToolTip(tr("The next stop  (→)"));
    connect(m_back, &QPushButton::clicked, &m_player, &LessonPlayer::previous);
    connect(m_next, &QPushButton::clicked, this, &LessonPage::goOn);
    auto* footer = new QWidget;
    auto* row = new QHBoxLayout(footer);
    row->setContentsMargins({});
    row->addWidget(m_back, 1);
    row->addWidget(m_next, 2);
    return footer;
}

void LessonPage::open(Lesson lesson, const QString& source) {
    m_source = source;
    m_following = lessonAfter(source);
    m_player.setLesson(std::move(lesson));
}

void LessonPage::showSaving(const QString& source, bool isModified) {
    m_source = source;
    m_saving->setText(isModified                               ? tr("Not saved")
                      : source.startsWith(qText(lessonPrefix)) ? QString()
                                                               : tr("✓ Saved as %1").arg(QFileInfo(source).fileName()));
}

void LessonPage::setEditing(bool editing) {
    m_editor->setVisible(editing);
    m_stage->card().setHidden(editing);
    m_stage->setFocus();
}

void LessonPage::showStop() {
    const QString title = qText(m_player.lesson().title).simplified();
    m_title->setText(title);
    setWindowTitle(title.isEmpty() ? tr("Untitled lesson") : title);
    m_back->setEnabled(m_player.index() > 0);
    m_next->setText(m_player.stop().question ? tr("Show the answer")
                    : !m_player.atLastStop() ? tr("Next")
                    : m_following.isEmpty()  ? tr("Finish")
                                             : tr("Next lesson"));
}

void LessonPage::goOn() {
    if (!m_player.atLastStop()) {
        m_player.next();
    } else if (m_following.isEmpty()) {
        m_welcome->trigger();
    } else {
        m_window.open(QString(m_following));
    }
}

/// Each filter ends with its suffix, as in "(*.pdf)". Empty if the user cancels.
QString LessonPage::askForFile(const QString& title, const QStringList& filters) {
    const bool isBuiltIn = m_source.startsWith(qText(lessonPrefix));
    const QFileInfo file(isBuiltIn ? m_source.section(':', 1) : m_source);
    QFileDialog dialog(&m_window, title, m_source.isEmpty() ? "lesson" : file.dir().filePath(file.baseName()));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto useSuffixOf = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.section("*.", 1).chopped(1));
    };
    connect(&dialog, &QFileDialog::filterSelected, &dialog, useSuffixOf);
    useSuffixOf(filters.first());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().first() : QString();
}

void LessonPage::exportIt() {
    const QString path =
        askForFile(tr("Export the lesson"), {tr("A handout for the browser (*.html)"), tr("A handout on paper (*.pdf)"),
                                             tr("A copy to edit (*%1)").arg(qText(lessonSuffix))});
    if (path.isEmpty()) {
        return;
    }
    m_window.runJob(tr("Exporting the lesson"), [this, path, lesson = m_player.lesson()](const JobLink& link) {
        exportLesson(lesson, path.toStdString(), [&](int stop) {
            return link.reportOrThrow(tr("Stop %1 of %2").arg(stop).arg(lesson.stops.size()));
        });
        return [this, path] { m_stage->scene().notify(tr("Exported %1").arg(QFileInfo(path).fileName())); };
    });
}

} // namespace tickscope::ui
