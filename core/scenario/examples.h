#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tickscope {

inline constexpr std::string_view examplePrefix = "example:";
/// What the window shows when it is given no file.
inline constexpr std::string_view firstExample = "furnace-lights";

/// A built-in scenario; loadScenario opens it as `example:NAME`.
struct Example {
    std::string name;
    /// A heading to list it under.
    std::string group;
    std::string title;
    std::string credit;
};

/// Group by group, the simplest first.
std::vector<Example> examples();

/// In alphabetical order.
std::vector<std::string_view> exampleNames();

/// The example's scenario file. Throws InputError giving the nearest name.
std::string_view exampleText(std::string_view name);

} // namespace tickscope
