// A server's log.

#include "core/debugger/doctor/crash_log.h"
#include "core/debugger/doctor/tag_check.h"
#include "tests/fuzz/fuzzing.h"

namespace tickscope::fuzz {

void feed(std::string_view input) {
    const CrashLog log(input);
    require(!log.summary().empty(), "a log that is accepted has something to look for");
    log.isExplainedBy({.line = classCastLine("NBTTagInt", "NBTTagByte"), .throwers = chunkLoaders});
    log.isExplainedBy({.line = badIndexLine(7), .throwers = "BlockPiston"});
    require(!log.isExplainedBy({}), "a finding about which the server says nothing explains no log");
}

} // namespace tickscope::fuzz
