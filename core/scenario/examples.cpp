#include "core/scenario/examples.h"

#include "core/scenario/scenario_file.h"
#include "core/support/embedded_file.h"

namespace tickscope {

/// The files in resources/examples.
std::span<const EmbeddedFile> exampleFiles();

namespace {

constexpr std::string_view suffix = ".json";

std::string_view fileText(std::string_view name) {
    return std::ranges::find(exampleFiles(), name, &EmbeddedFile::name)->text;
}

} // namespace

std::vector<Example> examples() {
    std::vector<Example> list;
    std::string_view group;
    // A group's heading, then the names of its examples, indented.
    for (const std::string_view line : split(fileText("index.txt"), '\n')) {
        if (line.starts_with(' ')) {
            const Scenario scenario = parseScenario(exampleText(line));
            list.push_back({std::string{trimmed(line)}, std::string{group}, scenario.title, scenario.credit});
        } else {
            group = trimmed(line);
        }
    }
    return list;
}

std::vector<std::string_view> exampleNames() {
    std::vector<std::string_view> names;
    for (const EmbeddedFile& file : exampleFiles()) {
        if (file.name.ends_with(suffix)) {
            names.push_back(file.name.substr(0, file.name.size() - suffix.size()));
        }
    }
    return names;
}

std::string_view exampleText(std::string_view name) {
    const std::vector<std::string_view> names = exampleNames();
    return fileText(std::string{names[indexOfName("example", name, names)]}.append(suffix));
}

} // namespace tickscope
