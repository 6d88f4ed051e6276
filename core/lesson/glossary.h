#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tickscope {

/// A term of docs/glossary.md, which is compiled in.
struct GlossaryEntry {
    std::string term;
    /// Backticks mark code.
    std::string meaning;
    std::vector<std::string> otherNames;
};

const std::vector<GlossaryEntry>& glossary();

/// By any of its names, in any letter case, and also in the plural. Null if there is none.
const GlossaryEntry* lookUpTerm(std::string_view name);

} // namespace tickscope
