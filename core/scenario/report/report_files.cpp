#include "core/scenario/report/report_files.h"

#include "core/scenario/scenario_limits.h"
#include "core/storage/files/file_kinds.h"
#include "core/storage/files/zip_tree.h"
#include "core/support/input_error.h"
#include "core/support/text.h"

namespace tickscope {
namespace {

constexpr std::string_view leftOut = "this report carries no scenario: its author left it out, or it was too long to "
                                     "paste. Ask for the PNG or the zip, with the scenario";

/// The last block of code that is marked as JSON.
std::optional<std::string> fencedJsonIn(std::string_view markdown) {
    std::optional<std::string> json;
    std::string_view fence;
    bool isJson = false;
    for (const std::string_view line : split(markdown, '\n')) {
        const std::string_view words = trimmed(line);
        if (fence.empty() && words.starts_with("```")) {
            fence = words.substr(0, words.find_first_not_of('`'));
            isJson = normalised(words.substr(fence.size())) == "json";
            json = isJson ? std::optional(std::string()) : json;
        } else if (!fence.empty() && words == fence) {
            fence = {};
        } else if (!fence.empty() && isJson && json) {
            json->append(line).append("\n");
        }
    }
    return json;
}

} // namespace

bool isWebLink(std::string_view source) {
    const std::string link = normalised(source);
    return link.starts_with("http://") || link.starts_with("https://");
}

std::optional<std::string> scenarioTextInReport(const std::filesystem::path& path, std::string_view bytes) {
    if (isZip(bytes)) {
        const std::shared_ptr<const FileTree> files = openZip(path);
        return files->isFile(path / "scenario.json") ? files->readAll(path / "scenario.json", maxScenarioBytes)
                                                     : throw InputError(std::string(leftOut));
    }
    refuseOtherFile(bytes);
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    const std::string_view text = trimmed(bytes.substr(bytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0));
    if (text.starts_with('{') || text.starts_with('/')) {
        return std::nullopt;
    }
    if (normalised(path.extension().string()) == ".md" || text.starts_with("## ")) {
        std::optional<std::string> json = fencedJsonIn(text);
        return json ? json : throw InputError(std::string(leftOut));
    }
    if (isServerLog(text)) {
        throw InputError(
            "this is a server's log. Open the world first and then the log, or give it to `check` with --log");
    }
    return std::nullopt;
}

} // namespace tickscope
