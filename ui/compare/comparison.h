#pragma once

#include "ui/compare/analysis.h"
#include "ui/controller.h"

namespace tickscope::ui {

enum class RunSide : std::uint8_t { Own, Other };

/// A second run of the window's scenario, which follows its edits. Whichever cursor moves, the other goes to the
/// matching step, and the two share their selection.
class Comparison : public QObject {
    Q_OBJECT

public:
    Comparison(Controller& own, Variation variation);

    Controller& controller(RunSide side) { return side == RunSide::Own ? m_own : m_other; }
    const Analysis& analysis() const { return m_analysis; }

    const Variation& variation() const { return m_variation; }
    void setVariation(Variation variation);
    /// The version, the tick order or the protocol, whichever is being compared.
    QString name(RunSide side) const;
    /// What the other version lacks, if it cannot run the scenario.
    const QString& refusal() const { return m_refusal; }
    /// The side that does not take the step at which the other stands.
    std::optional<RunSide> waitingSide() const { return m_waiting; }

    /// These do nothing until the analysis has found the place.
    void goToFirstStep();
    void goToFirstOutcome();
    /// Null if the runs do not differ, or until that is known.
    const Outcome* firstOutcome() const;
    /// Both runs go to the end of the tick, and select the cell.
    void goToEndOf(int tick, std::optional<BlockPos> cell);

signals:
    /// The variation, the refusal or the waiting side may be another.
    void changed();

private:
    /// A move of our own making, which is no reason for the other side to follow.
    struct Errand {
        /// Nothing if both sides move.
        std::optional<RunSide> follower;
        /// Its task fills it in.
        std::shared_ptr<bool> isAtSameStep = std::make_shared<bool>(false);
    };

    void catchUp();
    /// Starts the next thing that the runs need to agree, and returns whether there was one.
    bool takeNextStep();
    void followScenario();
    void follow(RunSide leader);
    void shareSelection(RunSide from);
    void goTo(Moment own, Moment other);
    void noteCursor(RunSide side);
    bool isSettled() const { return m_own.isSettled() && m_other.isSettled(); }

    Controller& m_own;
    Controller m_other{Scenario{}};
    Variation m_variation;
    QString m_refusal;
    /// As it was when the other run last followed it, without what has no bearing on a run.
    std::optional<Scenario> m_followed;
    bool m_scenarioIsStale = true;
    /// By side, as they were when the two last agreed.
    std::array<std::optional<Moment>, 2> m_cursors;
    std::array<Selection, 2> m_selections;
    std::optional<RunSide> m_waiting;
    std::optional<Errand> m_errand;
    Analysis m_analysis;
};

} // namespace tickscope::ui
