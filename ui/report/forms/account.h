#pragma once

#include "core/scenario/recipe.h"
#include "ui/report/forms/headline.h"

namespace tickscope::ui {

/// A report in words, all of them plain text.
struct Account {
    /// How the run goes in each version, or under each protocol.
    struct Affected {
        QString heading;
        QString column;
        /// A name and its result.
        std::vector<std::pair<QString, QString>> rows;
    };

    /// Its `actual` is never empty.
    Headline headline;
    /// Paragraphs.
    QStringList symptom;
    std::vector<Affected> affected;
    QStringList steps;
    std::optional<Recipe> recipe;
    /// Where the run may differ from the game.
    QStringList caveats;
};

/// Runs the scenario in every version, or under every protocol.
Account accountOf(ReportRun& run, const ReportPlan& plan, const Stills& stills);

/// "2 × lever, 1 × piston"
QString materialsText(const Recipe& recipe);

/// What to build and do, up to the end of a tick.
QStringList stepsToReproduce(const Scenario& scenario, int lastTick);

} // namespace tickscope::ui
