#include "app/commands.h"
#include "app/output.h"
#include "core/blocks/block_text.h"
#include "core/blocks/block_type.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace tickscope::app {
namespace {

void printBlock(std::string_view text, const BlockSet& blocks, bool asJson) {
    const Cell cell = parseBlock(text, blocks);
    const std::string stored = blockText(cell, blocks);
    const BlockState* const typed = parseBlockState(text, blocks);
    if (asJson) {
        printJson(
            {{"id", numberOf(cell.id())}, {"meta", cell.meta()}, {"state", stored}, {"is_state", typed != nullptr}});
    } else {
        print("{}  {}\n", toString(cell), stored);
    }
    if (typed == nullptr) {
        warn(fmt::format("in {}, metadata {} is no state of {}", blocks.name(), cell.meta(), blocks.nameOf(cell.id())));
    } else if (!typed->isStored()) {
        warn(fmt::format("the metadata has no room for all of {}", typed->text()));
    }
}

} // namespace

void defineBlockCommand(Command& main) {
    Command command = main.subcommand("block", "Convert between a block state and its id and metadata");
    const std::string& text = command.required("STATE", "", "Such as bed[facing=east,part=head] or 26:11");
    const auto& game = command.optional("--game", "VERSION", "b1.7.3, b1.8.1, 1.0.0, 1.1, 1.2.5 or 1.8 (the default)");
    const bool& asJson = command.jsonFlag();
    command.run([&] {
        printBlock(text, game ? BlockSet::named(*game) : BlockSet::release18(), asJson);
        return ExitStatus::Done;
    });
}

} // namespace tickscope::app
