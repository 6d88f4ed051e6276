#pragma once

#include "ui/lessons/player.h"

#include <QWidget>

class QLabel;
class QScrollArea;

namespace tickscope::ui {

class Prose;

/// The words of a stop: the answer to the last question, its text, and its own question with the choices.
class StopCard : public QWidget {
    Q_OBJECT

public:
    /// The text takes the largest size up to `largestType` at which all of it fits.
    StopCard(LessonPlayer& player, int largestType);

    /// At the bottom.
    void addFooter(QWidget* footer);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Plate;
    class Choice;

    QWidget* createBody();
    void showStop();
    void showVerdict();
    void showQuestion();
    void fitType();

    LessonPlayer& m_player;
    int m_largestType;
    QScrollArea* m_scroll;
    QLabel* m_count;
    QLabel* m_run;
    Plate* m_verdict;
    Prose* m_rightChoice;
    Prose* m_title;
    Prose* m_text;
    Plate* m_question;
    Prose* m_ask;
    std::vector<Choice*> m_choices;
    QLabel* m_credit;
};

} // namespace tickscope::ui
