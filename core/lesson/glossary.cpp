#include "core/lesson/glossary.h"

#include "core/support/embedded_file.h"
#include "core/support/text.h"

#include <algorithm>
#include <map>

namespace tickscope {

std::span<const EmbeddedFile> glossaryFiles();

namespace {

std::string termKey(std::string_view name) {
    std::string key = normalised(name);
    std::erase(key, '`');
    std::ranges::replace(key, '-', ' ');
    return key;
}

std::vector<GlossaryEntry> readGlossary(std::string_view page) {
    constexpr std::string_view heading = "## ";
    constexpr std::string_view also = "Also:";
    std::vector<GlossaryEntry> entries;
    for (const std::string_view line : split(page, '\n')) {
        if (line.starts_with(heading)) {
            entries.push_back({std::string(trimmed(line.substr(heading.size())))});
        } else if (entries.empty() || trimmed(line).empty()) {
            continue;
        } else if (line.starts_with(also)) {
            for (const std::string_view name : split(line.substr(also.size()), ',')) {
                entries.back().otherNames.emplace_back(trimmed(name));
            }
        } else {
            std::string& meaning = entries.back().meaning;
            meaning.append(meaning.empty() ? "" : " ").append(trimmed(line));
        }
    }
    return entries;
}

} // namespace

const std::vector<GlossaryEntry>& glossary() {
    static const std::vector<GlossaryEntry> entries = readGlossary(glossaryFiles().front().text);
    return entries;
}

const GlossaryEntry* lookUpTerm(std::string_view name) {
    static const auto byName = [] {
        std::map<std::string, const GlossaryEntry*> names;
        for (const GlossaryEntry& entry : glossary()) {
            names.emplace(termKey(entry.term), &entry);
            for (const std::string& other : entry.otherNames) {
                names.emplace(termKey(other), &entry);
            }
        }
        return names;
    }();
    std::string key = termKey(name);
    if (!byName.contains(key) && key.ends_with('s')) {
        key.pop_back();
    }
    const auto found = byName.find(key);
    return found != byName.end() ? found->second : nullptr;
}

} // namespace tickscope
