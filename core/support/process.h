#pragma once

#include <functional>

// For a program's `main`, before it starts any thread.
namespace tickscope {

/// Calls `stop` on a thread of its own at the first Ctrl-C or SIGTERM, with the status that a shell would report.
/// No handler that a library installs later is ever run.
void awaitStopSignals(std::function<void(int status)> stop);

/// Writing to a standard stream that is closed, or whose reader has gone, then fails like any other write. It neither
/// kills the program nor lands in some file that was opened later. The streams carry UTF-8 with bare line feeds.
void prepareStandardStreams();

} // namespace tickscope
