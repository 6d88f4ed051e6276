#pragma once

#include "core/debugger/diff.h"
#include "core/sync/protocol.h"
#include "ui/display_text.h"

#include <QObject>

namespace tickscope::ui {

/// What a second run of the scenario could change to, its own choices included.
inline std::vector<Variation> variationsOf(const Scenario& scenario) {
    std::vector<Variation> variations(allGameVersions.begin(), allGameVersions.end());
    // Only a server has clients.
    if (!scenario.settings.client) {
        variations.insert(variations.end(), {TickOrder::Server, TickOrder::Singleplayer});
    }
    if (!scenario.sync.empty()) {
        for (const std::string_view protocol : protocolNames) {
            variations.emplace_back(ProtocolName{std::string(protocol)});
        }
    }
    return variations;
}

/// "1.2.5", "server order", "protocol: lean"
inline QString variationLabel(const Variation& variation) {
    const std::array patterns{QString("%1"), QObject::tr("%1 order"), QObject::tr("protocol: %1")};
    return patterns.at(variation.index())
        .arg(std::visit([](const auto& choice) { return qText(nameOf(choice)); }, variation));
}

} // namespace tickscope::ui
