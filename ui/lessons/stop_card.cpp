#include "ui/lessons/stop_card.h"

#include "ui/display_text.h"
#include "ui/lessons/prose.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/icons.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollArea>

namespace tickscope::ui {
namespace {

constexpr int cardMargin = 20;
constexpr int smallestType = 13;

/// A segment for each stop. It gives no titles, which could give an answer away.
class ProgressStrip : public QWidget {
public:
    explicit ProgressStrip(LessonPlayer& player) : m_player(player) {
        setAccessibleName(tr("Stops"));
        setFixedHeight(14);
        setCursor(Qt::PointingHandCursor);
        connect(&player, &LessonPlayer::changed, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::of(palette());
        const qreal gap = std::min(3.0, pitch() / 4);
        QPainter painter(this);
        for (std::size_t index = 0; index < m_player.lesson().stops.size(); ++index) {
            const QColor fill = index == m_player.index()  ? theme.accent
                                : index < m_player.index() ? mixed(theme.accent, theme.surface, 0.55F)
                                                           : theme.border;
            paintPlate(painter, QRectF(static_cast<qreal>(index) * pitch(), 4, pitch() - gap, 6), fill, fill, 2.5);
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        m_player.goTo(static_cast<std::size_t>(std::max(0.0, event->position().x() / pitch())));
    }

private:
    qreal pitch() const { return width() / static_cast<qreal>(m_player.lesson().stops.size()); }

    LessonPlayer& m_player;
};

/// Names the version or the protocol.
class RunPill : public QLabel {
public:
    RunPill() {
        setObjectName("run");
        setTextFormat(Qt::PlainText);
        setFont(uiFont(13, QFont::DemiBold));
        setContentsMargins(10, 3, 10, 3);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::of(palette());
        QPainter painter(this);
        paintPlate(painter, rect(), theme.text, theme.text, height() / 2.0);
        painter.setPen(theme.surface);
        painter.drawText(rect(), Qt::AlignCenter, text());
    }
};

} // namespace

/// A tinted box, with a heading and an icon that say what the tint means.
class StopCard::Plate : public QWidget {
public:
    enum class Tone : std::uint8_t { Neutral, Right, Wrong };

    explicit Plate(const QString& name) {
        setObjectName(name);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(12, 32, 12, 12);
        column->setSpacing(6);
    }

    void setHeading(Tone tone, const QString& icon, const QString& heading) {
        m_tone = tone;
        m_icon = icon;
        setAccessibleName(heading);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::of(palette());
        const std::array<std::pair<QColor, QColor>, 3> colours{
            {{theme.accent, theme.accentFill}, {theme.success, theme.successFill}, {theme.warning, theme.warningFill}}};
        const auto& [ink, fill] = colours.at(static_cast<std::size_t>(m_tone));
        QPainter painter(this);
        paintPlate(painter, rect(), fill, fill, 8);
        paintLineIcon(painter, QRectF(12, 10, 16, 16), m_icon, ink);
        painter.setFont(uiFont(13, QFont::DemiBold));
        painter.setPen(ink);
        painter.drawText(QRect(34, 10, width() - 40, 16), Qt::AlignVCenter, accessibleName());
    }

private:
    Tone m_tone = Tone::Neutral;
    QString m_icon;
};

class StopCard::Choice : public QAbstractButton {
public:
    explicit Choice(std::size_t index) : m_number(QString::number(index + 1)) {
        setAccessibleName(tr("Choice %1").arg(m_number));
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(38, 7, 8, 6);
        row->addWidget(label);
        label->setMinimumHeight(20);
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
    }

    Prose* const label = new Prose("choice");

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::of(palette());
        const bool hot = underMouse() || hasFocus();
        const QRectF key(9, height() / 2.0 - 10.5, 21, 21);
        QPainter painter(this);
        paintPlate(painter, rect(), theme.surface, hot ? theme.accent : theme.border, 6);
        paintPlate(painter, key, hot ? theme.accent : theme.surface, theme.accent, 10);
        painter.setFont(uiFont(12, QFont::DemiBold));
        painter.setPen(hot ? theme.surface : theme.accent);
        painter.drawText(key, Qt::AlignCenter, m_number);
    }

private:
    QString m_number;
};

StopCard::StopCard(LessonPlayer& player, int largestType)
    : m_player(player), m_largestType(largestType), m_scroll(new QScrollArea), m_count(mutedLabel()),
      m_run(new RunPill), m_verdict(new Plate("verdict")), m_rightChoice(new Prose("rightChoice")),
      m_title(new Prose("title", QFont::DemiBold)), m_text(new Prose("text")), m_question(new Plate("question")),
      m_ask(new Prose("ask", QFont::DemiBold)), m_credit(mutedLabel()) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_count->setFont(uiFont(13));
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setBackgroundRole(QPalette::Base);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setWidgetResizable(true);
    m_scroll->setWidget(createBody());
    m_scroll->installEventFilter(this);

    auto* head = new QGridLayout;
    head->setContentsMargins(cardMargin, 10, cardMargin, 4);
    head->setVerticalSpacing(4);
    head->addWidget(m_count, 0, 0);
    head->addWidget(m_run, 0, 1, Qt::AlignRight);
    head->addWidget(new ProgressStrip(player), 1, 0, 1, 2);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(head);
    column->addWidget(m_scroll, 1);

    connect(&player, &LessonPlayer::changed, this, &StopCard::showStop);
    showStop();
}

QWidget* StopCard::createBody() {
    m_verdict->layout()->addWidget(m_rightChoice);
    m_question->layout()->addWidget(m_ask);
    m_choices.reserve(maxChoices);
    for (std::size_t index = 0; index < maxChoices; ++index) {
        m_choices.push_back(new Choice(index));
        m_question->layout()->addWidget(m_choices.back());
        connect(m_choices.back(), &Choice::clicked, this, [this, index] { m_player.choose(index); });
    }
    m_credit->setWordWrap(true);
    m_credit->setMinimumWidth(1);
    m_credit->setFont(uiFont(11));

    auto* body = new QWidget;
    // Else it is never lower than its words would be at their narrowest.
    body->setMinimumSize(1, 1);
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(cardMargin, 6, cardMargin, 8);
    column->setSpacing(10);
    for (QWidget* part : std::initializer_list<QWidget*>{m_verdict, m_title, m_text, m_question}) {
        column->addWidget(part);
    }
    column->addStretch(1);
    column->addWidget(m_credit);
    return body;
}

void StopCard::addFooter(QWidget* footer) {
    footer->setContentsMargins(cardMargin, 4, cardMargin, 14);
    layout()->addWidget(footer);
}

bool StopCard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        fitType();
    }
    return false;
}

void StopCard::showStop() {
    const Lesson& lesson = m_player.lesson();
    const Scenario& scenario = m_player.controller().scenario();
    m_count->setText(tr("Stop %1 of %2").arg(m_player.index() + 1).arg(lesson.stops.size()));
    const std::optional<GameVersion> beside = m_player.stop().beside;
    m_run->setText(scenario.sync.empty() ? qText(nameOf(scenario.settings.version)) +
                                               (beside ? tr(" and %1").arg(qText(nameOf(*beside))) : QString())
                                         : tr("Protocol: %1").arg(qText(scenario.sync.protocol)));
    m_title->setWords(qText(m_player.stop().title));
    m_text->setWords(qText(m_player.stop().text));
    m_credit->setText(qText(lesson.credit));
    m_credit->setVisible(m_player.atLastStop() && !lesson.credit.empty());
    showVerdict();
    showQuestion();
    fitType();
    m_scroll->ensureVisible(0, 0);
}

void StopCard::showVerdict() {
    const Question* question = m_player.lesson().answeredAt(m_player.index());
    const bool hasAnswer = question != nullptr && question->answer < question->choices.size();
    m_verdict->setVisible(hasAnswer);
    m_rightChoice->setWords(hasAnswer ? qText(question->choices[question->answer]) : QString());
    if (!hasAnswer || !m_player.prediction()) {
        m_verdict->setHeading(Plate::Tone::Neutral, "check", tr("The answer"));
    } else if (m_player.prediction() == question->answer) {
        m_verdict->setHeading(Plate::Tone::Right, "check", tr("You predicted it"));
    } else {
        m_verdict->setHeading(Plate::Tone::Wrong, "close", tr("Not quite. The answer is:"));
    }
}

void StopCard::showQuestion() {
    const Question question = m_player.stop().question.value_or(Question{});
    m_question->setVisible(m_player.stop().question.has_value());
    m_question->setHeading(Plate::Tone::Neutral, "question", tr("Predict"));
    m_ask->setWords(qText(question.ask));
    for (std::size_t index = 0; index < maxChoices; ++index) {
        const bool used = index < question.choices.size();
        m_choices[index]->setVisible(used);
        m_choices[index]->label->setWords(used ? qText(question.choices[index]) : QString());
        m_choices[index]->setAccessibleDescription(m_choices[index]->label->words());
    }
}

void StopCard::fitType() {
    for (int size = m_largestType; size >= smallestType; --size) {
        m_title->setPixelSize(size * 4 / 3);
        for (Prose* prose : {m_rightChoice, m_text, m_ask}) {
            prose->setPixelSize(size);
        }
        for (Choice* choice : m_choices) {
            choice->label->setPixelSize(size - 1);
        }
        // Inner layouts tell the outer ones of a change only through the event loop.
        for (QLayout* layout : m_scroll->widget()->findChildren<QLayout*>()) {
            layout->invalidate();
            layout->parentWidget()->updateGeometry();
        }
        if (m_scroll->widget()->heightForWidth(m_scroll->width()) <= m_scroll->height()) {
            return;
        }
    }
}

} // namespace tickscope::ui
