#pragma once

#include "app/command_line.h"
#include "app/output.h"
#include "core/debugger/doctor/save_finding.h"
#include "core/storage/save.h"

// What the commands about a stored save share.
namespace tickscope::app {

/// SAVE, and the options that choose from it.
struct SaveArguments {
    explicit SaveArguments(Command& command);

    const std::string& path;
    const std::optional<std::string>& game;
    const std::optional<std::string>& addBlocks;

    Save open() const;
    std::optional<GameVersion> version() const;
};

Json toJson(BlockPos pos);
Json toJson(const SaveFinding& finding, const Dimension& dimension);

/// Prints one JSON object with these lists first, whose elements are made one at a time, as there may be very many.
struct JsonList {
    std::string_view key;
    std::size_t size = 0;
    std::function<Json(std::size_t)> element;
};
void printJson(const std::vector<JsonList>& lists, const Json& rest);

struct ListedFinding {
    const SaveFinding* finding = nullptr;
    const Dimension* dimension = nullptr;
};

JsonList jsonListOf(std::string_view key, const std::vector<ListedFinding>& findings);
/// Those that differ only in their position are printed once, with a count.
void printFindings(const std::vector<ListedFinding>& findings, const Save& save);
std::uint64_t countOf(const std::vector<ListedFinding>& findings);

/// Throws InputError if an area was given, and holds no chunk.
void requireChunksIn(const std::optional<BlockBox>& area, const Save& save, const std::vector<ScanReport>& reports);

} // namespace tickscope::app
