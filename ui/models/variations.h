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
    variations.insert(variations.end(), {JavaVersion::Java7, JavaVersion::Java8});
    if (!scenario.sync.empty()) {
        for (const std::string_view protocol : protocolNames) {
            variations.emplace_back(ProtocolName{std::string(protocol)});
        }
    }
    return variations;
}

/// "1.2.5", "server order", "protocol: lean"
inline QString variationLabel(const Variation& variation) {
    if (const auto* java = std::get_if<JavaVersion>(&variation)) {
        return *java == JavaVersion::Java7 ? QObject::tr("Java 7") : QObject::tr("Java 8 and later");
    }
    const std::array patterns{QString("%1"), QObject::tr("%1 order"),   QObject::tr("protocol: %1"),
                              QString("%1"), QObject::tr("branch: %1"), QString("%1")};
    return patterns.at(variation.index()).arg(qText(variationName(variation)).simplified().left(40));
}

} // namespace tickscope::ui
