#include "ui/report/kept_comparison.h"

#include "core/scenario/report/report_setup.h"

namespace tickscope::ui {

std::string keptNameOf(const Variation& variation) {
    if (std::holds_alternative<OtherScenario>(variation)) {
        return {};
    }
    return std::string(std::holds_alternative<BranchName>(variation) ? againstBranchPrefix : "") +
           variationName(variation);
}

std::optional<Variation> keptVariationOf(const Scenario& scenario) {
    const std::string& name = scenario.report->against;
    std::optional<Variation> variation = variationNamed(name);
    if (name.starts_with(againstBranchPrefix)) {
        variation = BranchName{name.substr(againstBranchPrefix.size())};
    } else if (!variation && !name.empty() && !scenario.sync.empty()) {
        variation = ProtocolName{name};
    }
    return variation && *variation != ownChoiceFor(scenario, *variation) ? variation : std::nullopt;
}

Variation ownChoiceFor(const Scenario& scenario, const Variation& variation) {
    if (std::holds_alternative<OtherScenario>(variation)) {
        return OtherScenario{runName(scenario, variation), std::make_shared<const Scenario>(scenario)};
    }
    const GameSettings& settings = scenario.settings;
    const std::array<Variation, std::variant_size_v<Variation> - 1> choices{settings.version, settings.order,
                                                                            ProtocolName{scenario.sync.protocol},
                                                                            settings.java, BranchName{scenario.branch}};
    return choices.at(variation.index());
}

} // namespace tickscope::ui
