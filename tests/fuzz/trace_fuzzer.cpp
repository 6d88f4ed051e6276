// A trace file, compared with a run as `diff --against` does, with and without `--state-only`.
#include "core/debugger/compare/diff_text.h"
#include "core/scenario/scenario_file.h"
#include "tests/fuzz/fuzzing.h"
#include "tests/fuzz/scratch_file.h"

namespace tickscope::fuzz {

void feed(std::string_view input) {
    static const Scenario example = loadScenario("example:furnace-pushed-as-it-lights", {.ticks = 4});
    const bool stateOnly = input.size() % 2 == 0;
    TraceFile file(scratchFile("input.trace", input).string(),
                   stateOnly ? TraceFile::Layout::Flat : TraceFile::Layout::Nested);
    const DiffOptions options{stateOnly ? DiffOptions::Scope::State : DiffOptions::Scope::StepsAndState};
    const TraceDiff diff = diffTrace(inVersion(example, file.version()), file, options).value();
    diffText({.names = {"run", "file"}, .stateOnly = stateOnly, .trace = diff}, Colours::Ansi);
}

} // namespace tickscope::fuzz
