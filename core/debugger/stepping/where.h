#pragma once

#include "core/debugger/debugger.h"

namespace tickscope {

/// Goes to `TICK` (its end), `TICK:PHASE` (that phase's start), `line:N` (a trace line) or `finding:KIND` (the first).
/// Throws InputError if the text is none of these, or the run has no such place.
void seekWhere(Debugger& debugger, std::string_view where, const Monitor& monitor = {});

} // namespace tickscope
