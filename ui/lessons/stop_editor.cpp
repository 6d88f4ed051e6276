#include "ui/lessons/stop_editor.h"

#include "core/support/input_error.h"
#include "ui/display_text.h"
#include "ui/editing/forms.h"
#include "ui/lessons/markup_tools.h"
#include "ui/lessons/stage.h"
#include "ui/viewport/saved_camera.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace tickscope::ui {
namespace {

/// Its place among the choices of what stands side by side. The versions follow.
constexpr int besideClient = 1;

QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (QWidget* widget : widgets) {
        row->addWidget(widget);
    }
    return row;
}

template <typename Button>
Button* onClick(Button* button, const std::function<void()>& run) {
    QObject::connect(button, &QAbstractButton::clicked, button, run);
    return button;
}

QLabel* sectionLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setFont(uiFont(13, QFont::DemiBold));
    label->setContentsMargins(0, 6, 0, 0);
    return label;
}

} // namespace

StopEditor::StopEditor(LessonPlayer& player, const Viewport& view, QWidget* stops)
    : m_player(player), m_view(view), m_form(new QFormLayout(this)) {
    m_form->setContentsMargins(16, 10, 16, 10);
    m_form->setVerticalSpacing(5);
    addLessonRows();
    m_form->addRow(stops);
    addStopRows();
    addRunRows();
    addViewRows();
    addQuestionRows();
    connect(&player, &LessonPlayer::arrived, this, &StopEditor::fill);
    fill();
}

QLineEdit* StopEditor::addLine(const QString& label, const QString& name,
                               const std::function<void(const std::string&)>& apply) {
    auto* line = new QLineEdit;
    line->setAccessibleName(name);
    m_form->addRow(label, line);
    connect(line, &QLineEdit::textEdited, this, [apply](const QString& text) { apply(text.toStdString()); });
    return line;
}

QPlainTextEdit* StopEditor::addBox(const QString& label, const QString& name, int height,
                                   const std::function<void()>& apply) {
    auto* box = new QPlainTextEdit;
    box->setAccessibleName(name);
    box->setTabChangesFocus(true);
    box->setFixedHeight(height);
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_form->addRow(label, box);
    connect(box, &QPlainTextEdit::textChanged, this, apply);
    return box;
}

void StopEditor::addLessonRows() {
    m_lessonTitle = addLine(tr("Lesson"), tr("Lesson's title"), [this](const std::string& text) {
        editLesson([&](Lesson& lesson) { lesson.title = text; });
    });
    m_credit = addLine(tr("Credit"), tr("Credit"),
                       [this](const std::string& text) { editLesson([&](Lesson& lesson) { lesson.credit = text; }); });
}

void StopEditor::addStopRows() {
    m_title = addLine(tr("Title"), tr("Stop's title"),
                      [this](const std::string& text) { editStop([&](LessonStop& stop) { stop.title = text; }); });
    m_text = addBox(tr("Text"), tr("Stop's text"), 96, [this] {
        editStop([this](LessonStop& stop) { stop.text = m_text->toPlainText().toStdString(); });
    });

    m_form->addRow(QString(), makeMarkupTools(*m_text));
    m_notes = addBox(tr("Notes"), tr("Speaker's notes"), 44, [this] {
        editStop([this](LessonStop& stop) { stop.notes = m_notes->toPlainText().toStdString(); });
    });
    m_notes->setPlaceholderText(tr("Only for you, while you present"));

    m_step = new ElidedLabel;
    m_step->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const auto mover = [this](const char* icon, const QString& name, Stride stride, Direction direction) {
        return onClick(iconButton(icon, name), [=, this] { moveStop(stride, direction); });
    };
    m_form->addRow(tr("Step"),
                   rowOf({m_step, mover("-phase", tr("A sub-phase earlier"), Stride::Phase, Direction::Backward),
                          mover("-into", tr("A step earlier"), Stride::Into, Direction::Backward),
                          mover("into", tr("A step later"), Stride::Into, Direction::Forward),
                          mover("phase", tr("A sub-phase later"), Stride::Phase, Direction::Forward)}));
}

void StopEditor::addRunRows() {
    m_version = choiceBox(tr("Stop's version"));
    m_beside = choiceBox(tr("Side by side"), {tr("alone"), tr("beside its client")});
    for (const std::string_view name : gameVersionNames) {
        m_version->addItem(qText(name));
        m_beside->addItem(tr("beside %1").arg(qText(name)));
    }
    connect(m_version, &QComboBox::activated, this, [this](int index) {
        changeRun([version = allGameVersions.at(static_cast<std::size_t>(index))](LessonStop& stop) {
            stop.run.game = version;
        });
    });
    connect(m_beside, &QComboBox::activated, this, [this](int index) {
        changeRun([index](LessonStop& stop) {
            stop.run.addsClient = index == besideClient;
            stop.beside = index > besideClient
                              ? std::optional(allGameVersions.at(static_cast<std::size_t>(index - besideClient - 1)))
                              : std::nullopt;
        });
    });
    m_form->addRow(tr("Version"), rowOf({m_version, m_beside}));
}

void StopEditor::addViewRows() {
    auto* panels = new QPushButton(tr("Panels"));
    m_panels = new QMenu(panels);
    panels->setMenu(m_panels);
    for (std::size_t index = 0; index < lessonPanelNames.size(); ++index) {
        const auto panel = static_cast<LessonPanel>(index);
        m_panels
            ->addAction(
                capitalised(qText(nameOf(panel)).replace('-', ' ')), this,
                [this, panel] {
                    editStop([panel](LessonStop& stop) {
                        if (std::erase(stop.panels, panel) == 0) {
                            stop.panels.insert(
                                std::ranges::find_if(stop.panels, [panel](LessonPanel other) { return other > panel; }),
                                panel);
                        }
                    });
                })
            ->setCheckable(true);
    }
    QPushButton* camera = onClick(new QPushButton(tr("Keep camera")), [this] {
        CameraPose pose = m_view.cameraPose();
        pose.distance /= stepBackFor(m_view.size());
        editStop([&](LessonStop& stop) { stop.camera = savedCameraOf(pose); });
    });
    camera->setToolTip(tr("Turn and zoom the 3D view first. The stop then opens as you see it now."));
    m_form->addRow(tr("View"), rowOf({panels, camera}));

    m_label = new QLineEdit;
    m_label->setAccessibleName(tr("Highlight's label"));
    m_label->setPlaceholderText(tr("Click a block or TE, and label it"));
    connect(m_label, &QLineEdit::returnPressed, this, &StopEditor::highlightSelection);
    QToolButton* add = onClick(iconButton("add", tr("Highlight the selection")), [this] { highlightSelection(); });
    m_player.controller().watch(add, Changed::Selection,
                                [this, add] { add->setEnabled(!m_player.controller().selection().empty()); });
    m_form->addRow(tr("Highlight"),
                   rowOf({m_label, add, onClick(iconButton("bin", tr("Remove the highlights")), [this] {
                              editStop([](LessonStop& stop) { stop.highlights.clear(); });
                          })}));
}

void StopEditor::addQuestionRows() {
    m_form->addRow(sectionLabel(tr("A question for the next stop to answer")));
    m_ask = addLine(tr("Ask"), tr("Question"), [this](const std::string&) { readQuestion(); });
    m_choices = addBox(tr("Choices"), tr("Choices"), 64, [this] { readQuestion(); });
    m_choices->setPlaceholderText(tr("Two to five, one a line; or none"));
    m_answer = numberBox(tr("Right choice"), 1, static_cast<int>(maxChoices), 1);
    m_form->addRow(tr("Right one"), m_answer);
    connect(m_answer, &QSpinBox::valueChanged, this, &StopEditor::readQuestion);
}

void StopEditor::fill() {
    const QScopedValueRollback filling(m_filling, true);
    const Lesson& lesson = m_player.lesson();
    const LessonStop& stop = m_player.stop();
    const Debugger& debugger = m_player.controller().debugger();
    m_lessonTitle->setText(qText(lesson.title));
    m_credit->setText(qText(lesson.credit));
    m_title->setText(qText(stop.title));
    m_text->setPlainText(qText(stop.text));
    m_notes->setPlainText(qText(stop.notes));
    m_beside->setCurrentIndex(stop.beside                           ? besideClient + 1 + static_cast<int>(*stop.beside)
                              : debugger.scenario().settings.client ? besideClient
                                                                    : 0);
    m_step->setText(qText(callText(debugger, debugger.step(), false)));
    m_version->setCurrentText(qText(nameOf(debugger.version())));
    for (std::uint8_t index = 0; QAction * action : m_panels->actions()) {
        action->setChecked(std::ranges::count(stop.panels, LessonPanel{index++}) != 0);
    }

    const Question question = stop.question.value_or(Question{});
    QStringList choices;
    for (const std::string& choice : question.choices) {
        choices << qText(choice).simplified();
    }
    m_ask->setText(qText(question.ask));
    m_ask->setPlaceholderText(m_player.atLastStop() ? tr("No stop follows to give the answer") : QString());
    m_choices->setPlainText(choices.join('\n'));
    m_answer->setValue(static_cast<int>(question.answer) + 1);
    for (QWidget* field : std::initializer_list<QWidget*>{m_ask, m_choices, m_answer}) {
        field->setEnabled(!m_player.atLastStop());
    }
    for (QLineEdit* line : {m_lessonTitle, m_credit, m_title, m_ask}) {
        line->setCursorPosition(0);
    }
}

void StopEditor::editLesson(const std::function<void(Lesson&)>& change) {
    if (!m_filling) {
        m_player.reword(change);
        emit edited();
    }
}

void StopEditor::editStop(const std::function<void(LessonStop&)>& change) {
    editLesson([&](Lesson& lesson) { change(lesson.stops[m_player.index()]); });
}

void StopEditor::replaceStop(const LessonStop& stop) {
    editStop([&](LessonStop& own) { own = stop; });
    m_player.goTo(m_player.index());
}

void StopEditor::moveStop(Stride stride, Direction direction) {
    Controller& controller = m_player.controller();
    const Moment from = controller.debugger().cursor();
    controller.move(stride, direction);
    controller.then(this, [this, &controller, from] {
        if (controller.debugger().cursor() != from) {
            LessonStop stop = m_player.stop();
            moveStopToCursor(stop, controller.debugger());
            replaceStop(stop);
        }
    });
}

void StopEditor::changeRun(const std::function<void(LessonStop&)>& change) {
    const auto work = [this, change, old = m_player.stop(), index = m_player.index(),
                       guide = m_player.controller().snapshot()](const JobLink& link) {
        LessonStop stop = old;
        change(stop);
        if (stop.beside) {
            // This throws if that version lacks one of the blocks.
            stop.runIn(*stop.beside).scenario();
        }
        if (stop.run != old.run) {
            Debugger debugger(stop.run.scenario());
            seekAlongside(debugger, *guide,
                          [&](int tick) { return link.reportOrThrow(tr("Running: tick %1").arg(countText(tick))); });
            moveStopToCursor(stop, debugger);
        }
        return [this, stop, index] {
            if (index == m_player.index()) {
                replaceStop(stop);
            }
        };
    };
    runWithProgress(*this, tr("Changing the stop's version"), work, [this](const QString& failure) {
        fill();
        if (!failure.isEmpty()) {
            emit refused(failure);
        }
    });
}

void StopEditor::highlightSelection() {
    const Selection& selection = m_player.controller().selection();
    if (selection.empty()) {
        return;
    }
    Highlight highlight{selection.te, m_label->text().trimmed().toStdString()};
    if (selection.cells) {
        highlight.what = selection.cells->min;
    } else if (selection.entity != EntityId::None) {
        highlight.what = selection.entity;
    }
    editStop([&](LessonStop& stop) {
        std::erase_if(stop.highlights, [&](const Highlight& other) { return other.what == highlight.what; });
        stop.highlights.push_back(highlight);
    });
    m_label->clear();
}

void StopEditor::readQuestion() {
    Question question{m_ask->text().trimmed().toStdString(), {}, static_cast<std::size_t>(m_answer->value() - 1)};
    for (const QString& line : m_choices->toPlainText().split('\n')) {
        if (!line.trimmed().isEmpty()) {
            question.choices.push_back(line.trimmed().toStdString());
        }
    }
    editStop([&](LessonStop& stop) {
        stop.question = question.ask.empty() && question.choices.empty() ? std::nullopt : std::optional(question);
    });
}

} // namespace tickscope::ui
