#include "core/lesson/lesson_file.h"

#include "core/scenario/json_document.h"
#include "core/scenario/scenario_limits.h"
#include "core/support/embedded_file.h"
#include "core/support/files.h"

#include <fmt/core.h>

namespace tickscope {

/// The files in resources/lessons.
std::span<const EmbeddedFile> lessonFiles();

namespace {

std::string_view builtInText(std::string_view name) {
    std::vector<std::string_view> names;
    std::vector<std::string_view> texts;
    for (const EmbeddedFile& file : lessonFiles()) {
        if (file.name.ends_with(lessonSuffix)) {
            names.push_back(file.name.substr(0, file.name.size() - lessonSuffix.size()));
            texts.push_back(file.text);
        }
    }
    return texts[indexOfName("lesson", name, names)];
}

} // namespace

bool isLessonSource(const std::string& source) {
    const std::string name = normalised(source);
    if (name.starts_with(lessonPrefix) || name.ends_with(lessonSuffix)) {
        return true;
    }
    if (std::error_code ignored; !name.ends_with(".json") || !std::filesystem::is_regular_file(source, ignored)) {
        return false;
    }
    try {
        const std::string text = readFile(source, maxScenarioBytes);
        return text.find("\"stops\"") != std::string::npos && JsonDocument(text).root().peek("stops");
    } catch (const InputError&) {
        // The reader of scenarios meets the same fault, and reports it.
        return false;
    }
}

Lesson loadLesson(const std::string& source) {
    const std::string text = normalised(source).starts_with(lessonPrefix)
                                 ? std::string{builtInText(trimmed(source).substr(lessonPrefix.size()))}
                                 : readFile(source, maxScenarioBytes);
    try {
        return parseLesson(text);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", source, error.what()));
    }
}

std::string lessonTextFor(const std::filesystem::path& path, const Lesson& lesson) {
    std::string text = lessonText(lesson);
    try {
        // A file that could not be opened again must not replace one that can.
        parseLesson(text);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: cannot write it: {}", path.string(), error.what()));
    }
    return text;
}

std::vector<CourseEntry> course() {
    std::vector<CourseEntry> entries;
    std::string_view part;
    // A part's heading, then the names of its lessons, indented.
    for (const std::string_view line :
         split(std::ranges::find(lessonFiles(), "index.txt", &EmbeddedFile::name)->text, '\n')) {
        if (line.starts_with(' ')) {
            const JsonDocument document(builtInText(line));
            const auto textOf = [&](std::string_view key) {
                return std::string{document.root().peek(key).value().text()};
            };
            entries.push_back({std::string{trimmed(line)}, std::string{part}, textOf("title"), textOf("summary")});
        } else {
            part = trimmed(line);
        }
    }
    return entries;
}

} // namespace tickscope
