#include "app/commands.h"
#include "app/progress.h"
#include "app/save_output.h"
#include "core/blocks/block_text.h"
#include "core/storage/save_search.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace tickscope::app {
namespace {

struct Match {
    const StoredThing* thing = nullptr;
    const Dimension* dimension = nullptr;
    const BlockSet* blocks = nullptr;

    std::string name() const {
        return thing->kind == StoredThing::Kind::Block ? blockText(thing->cell, *blocks) : thing->id;
    }
    std::string_view kind() const { return storedThingKindNames.at(static_cast<std::size_t>(thing->kind)); }
    Json json() const {
        return {
            {"pos", toJson(thing->pos)},      {"dimension", dimension->id.name()}, {"kind", kind()}, {"name", name()},
            {"block", toString(thing->cell)}, {"contents", thing->contents}};
    }
};

void printMatches(const std::vector<Match>& matches, std::uint64_t leftOut, const Save& save) {
    for (const Match& match : matches) {
        print("{}{:<20} {:<7} {}{}\n",
              save.dimensions.size() > 1 ? fmt::format("{:<10} ", match.dimension->id.name()) : "",
              toString(match.thing->pos), match.kind(), match.name(),
              match.thing->contents.empty() ? "" : ": " + match.thing->contents);
    }
    const auto count = std::ssize(matches) + static_cast<long long>(leftOut);
    print("{} {}{}\n", count == 0 ? "No" : groupedDigits(count), count == 1 ? "match" : "matches",
          leftOut == 0
              ? ""
              : fmt::format("; only the first {} of a dimension are listed", groupedDigits(SaveMatches::maxMatches)));
}

} // namespace

void defineFindCommand(Command& main) {
    Command command =
        main.subcommand("find", "Find blocks, TEs and entities in a save; exit status 1 if there are none");
    const SaveArguments arguments(command);
    const auto& words = command.words("WORDS", "Such as: lever, sticky piston, chest diamond, or 35:14");
    const auto& dimensionName =
        command.optional("--dimension", "NAME", "Only overworld, nether, end or a mod's DIM folder");
    const auto& area = command.optional("--area", "X,Z,X,Z", "Only between these two corners, in blocks");
    const bool& asJson = command.jsonFlag();
    command.run([&, arguments] {
        const Save save = arguments.open();
        const std::optional<BlockBox> box = area ? std::optional(areaOption(*area)) : std::nullopt;
        std::deque<std::pair<SaveMatches, BlockSet>> found;
        std::vector<ScanReport> reports;
        std::vector<Match> matches;
        std::uint64_t leftOut = 0;
        for (const Dimension& dimension : save.dimensionsNamed(dimensionName)) {
            const SaveVersion version = dimension.versionOr(arguments.version());
            const auto& [result, blocks] =
                found.emplace_back(findInSave(save, dimension, version, fmt::to_string(fmt::join(words, " ")),
                                              {.box = box, .monitor = Progress::ofReading().monitor()}),
                                   SaveBlocks(version).set());
            for (const StoredThing& thing : result.matches) {
                matches.push_back({&thing, &dimension, &blocks});
            }
            leftOut += result.leftOut;
            reports.push_back(result.scan);
        }
        requireChunksIn(box, save, reports);
        const std::vector<std::string> warnings = warnOfDamage(save, reports);
        asJson ? printJson({{"matches", matches.size(), [&](std::size_t index) { return matches[index].json(); }}},
                           {{"left_out", leftOut}, {"warnings", warnings}})
               : printMatches(matches, leftOut, save);
        return matches.empty() ? ExitStatus::Found : ExitStatus::Done;
    });
}

} // namespace tickscope::app
