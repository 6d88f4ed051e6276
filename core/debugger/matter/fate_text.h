#pragma once

#include "core/debugger/findings/finding.h"
#include "core/debugger/matter/matter_tracker.h"

namespace tickscope {

/// "sand (12:0)" or "3 coal"
std::string thingText(const Fate& fate, const BlockSet& blocks);
/// A word or two, and what follows them: "pushed", "towards 1,64,0".
std::pair<std::string, std::string> fateText(const Fate& fate, const BlockSet& blocks);
/// For a fate that is a finding.
Finding describeFate(const Fate& fate, int tick, const BlockSet& blocks);

} // namespace tickscope
