#pragma once

#include "core/lesson/lesson.h"

#include <filesystem>

namespace tickscope {

inline constexpr std::string_view lessonPrefix = "lesson:";
inline constexpr std::string_view lessonSuffix = ".lesson.json";
inline constexpr std::size_t maxStops = 500;

/// Whether it is `lesson:NAME`, a file with the lesson suffix, or a JSON file that has stops.
bool isLessonSource(const std::string& source);

/// `source` is `lesson:NAME` or a path. Throws InputError naming the file, the place and the cause.
Lesson loadLesson(const std::string& source);

/// Throws InputError naming the place and the cause.
Lesson parseLesson(std::string_view json);

/// parseLesson gives the same lesson back.
std::string lessonText(const Lesson& lesson);

/// For that file. Throws InputError naming the file if the text could not be read back.
std::string lessonTextFor(const std::filesystem::path& path, const Lesson& lesson);

/// A built-in lesson; loadLesson opens it as `lesson:NAME`.
struct CourseEntry {
    std::string name;
    /// A heading to list it under.
    std::string part;
    std::string title;
    std::string summary;

    std::string source() const { return std::string(lessonPrefix) + name; }
};

/// In the order in which to take them.
std::vector<CourseEntry> course();

} // namespace tickscope
