#include "core/storage/files/file_kinds.h"

#include "core/storage/save_version.h"

#include <algorithm>

namespace tickscope {
namespace {

using namespace std::string_view_literals;

[[noreturn]] void refuseAs(std::string_view what) {
    throw InputError(std::string("this is ").append(what));
}

} // namespace

bool isServerLog(std::string_view text) {
    constexpr auto signs = std::to_array<std::string_view>(
        {"[INFO]", "[SEVERE]", "[WARNING]", "java.lang.", "java.io.", "java.util.", "Attempted to place a tile entity",
         "Chunk file at ", "Skipping TileEntity", "Skipping Entity", "Wrong location!"});
    return std::ranges::any_of(signs,
                               [text](std::string_view sign) { return text.find(sign) != std::string_view::npos; });
}

void refuseOtherFile(std::string_view bytes) {
    constexpr std::size_t tarMarkOffset = 257;
    for (const auto& [mark, name] : {std::pair{"Rar!"sv, "a RAR"},
                                     {"7z\xbc\xaf"sv, "a 7-Zip"},
                                     {"\xfd"
                                      "7zXZ"sv,
                                      "an xz"},
                                     {"BZh"sv, "a bzip2"},
                                     {"\x28\xb5\x2f\xfd"sv, "a Zstandard"}}) {
        if (bytes.starts_with(mark)) {
            refuseAs(std::string(name) + " archive, and Tickscope reads only zips. Unpack it, and open the folder");
        }
    }
    if (bytes.size() > tarMarkOffset && bytes.substr(tarMarkOffset).starts_with("ustar")) {
        refuseAs("a tar archive, and Tickscope reads only zips. Unpack it, and open the folder");
    }
    if (bytes.starts_with("\x27\x1b\xb7\x88")) {
        throw UnsupportedFormat("a world of Minecraft Classic");
    }
    if (bytes.starts_with("%PDF")) {
        refuseAs("a PDF, which carries no scenario. Of a report, open the PNG, the Markdown or the zip");
    }
    const std::string start = normalised(bytes.substr(0, 64));
    if (start.starts_with("<!doctype html") || start.starts_with("<html")) {
        refuseAs("a web page. If it is one about a report, download the report's own file and open that");
    }
    if (bytes.starts_with("MZ") || bytes.starts_with("\x7f"
                                                     "ELF")) {
        refuseAs("a program, and no world or scenario");
    }
}

void refuseOtherNbt(nbt::Value root) {
    if (root["Map"]["Blocks"].exists() || root["Environment"].exists()) {
        throw UnsupportedFormat("an Indev world (.mclevel)");
    }
    if (root["BlockData"].exists() || root["Palette"].exists() || root["Schematic"]["Version"].exists()) {
        throw UnsupportedFormat("a Sponge schematic (.schem) of Minecraft 1.13 or later");
    }
    if (root["Regions"].exists()) {
        throw UnsupportedFormat("a Litematica schematic");
    }
    if (root["palette"].exists() || root["palettes"].exists()) {
        throw UnsupportedFormat("a structure block's file, of Minecraft 1.10 or later");
    }
    const std::string_view part = root["Inventory"].exists()      ? "one player's file"
                                  : root["data"].exists()         ? "a map item's or other data file"
                                  : root["Level"].exists()        ? "one chunk of an Alpha world"
                                  : root["Data"]["Time"].exists() ? "a renamed level.dat"
                                                                  : "";
    if (!part.empty()) {
        refuseAs(std::string(part) + ". Open the whole world's folder");
    }
}

void refuseOtherFolder(const FileTree& files, const std::filesystem::path& folder) {
    const std::vector<TreeEntry> entries = files.list(folder);
    const auto has = [&](std::initializer_list<std::string_view> endings) {
        return std::ranges::any_of(entries, [&](const TreeEntry& entry) {
            return std::ranges::any_of(
                endings, [&](std::string_view ending) { return normalised(entry.name).ends_with(ending); });
        });
    };
    if (files.isFolder(folder / "db")) {
        throw UnsupportedFormat("a Bedrock Edition world (LevelDB)");
    }
    if (has({".mclevel"})) {
        throw UnsupportedFormat("a folder with an Indev world (.mclevel)");
    }
    if (has({"meta-inf", ".class"})) {
        refuseAs("a Java program, such as the game, a mod or a plug-in, and no world");
    }
    if (has({"pack.txt", "pack.png", "pack.mcmeta", "terrain.png"})) {
        refuseAs("a texture pack, and no world");
    }
    if (has({"server.properties"})) {
        refuseAs("a server's folder, but it holds no world");
    }
    if (has({".schematic", ".zip", ".rar", ".7z"})) {
        refuseAs("a folder or zip that holds schematics or archives, and no world. Unzip it if need be, and open one "
                 "of those");
    }
}

} // namespace tickscope
