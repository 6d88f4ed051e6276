#include "core/scenario/json_comments.h"

#include "core/scenario/json_document.h"
#include "core/support/text.h"

#include <deque>
#include <map>

namespace tickscope {
namespace {

/// A value of a JSON text, with its key if it has one.
struct Part {
    std::string key;
    std::size_t start = 0;
    std::size_t end = 0;
    bool isList = false;
    std::vector<Part> parts;

    std::string_view in(std::string_view json) const { return json.substr(start, end - start); }
};

/// Finds where the values and the comments of valid JSON lie.
class Outline {
public:
    explicit Outline(std::string_view text) : json(text), m_at(text.starts_with("\ufeff") ? 3 : 0) {
        file.isList = true;
        if (!text.empty()) {
            // What follows takes that for granted.
            const JsonDocument valid(text);
            file.parts.push_back(readValue());
            skipGap();
        }
        file.end = text.size() + 1;
    }

    std::string_view json;
    /// As a list of one value, whose bracket closes just past the end.
    Part file;
    std::vector<Part> comments;

private:
    void skipGap() {
        while ((m_at = std::min(json.find_first_not_of(" \t\r\n,:", m_at), json.size())) < json.size() &&
               json[m_at] == '/') {
            const bool isLine = json[m_at + 1] == '/';
            const std::size_t end = std::min(endOfTextOrComment(json, m_at) + (isLine ? 0 : 1), json.size());
            comments.push_back({.start = std::exchange(m_at, end), .end = end});
        }
    }

    Part readValue() {
        skipGap();
        Part part{.start = m_at, .isList = json[m_at] == '['};
        if (part.isList || json[m_at] == '{') {
            for (++m_at, skipGap(); json[m_at] != ']' && json[m_at] != '}'; skipGap()) {
                part.parts.push_back(part.isList ? readValue() : readMember());
            }
            ++m_at;
        } else {
            m_at = json[m_at] == '"' ? endOfTextOrComment(json, m_at) + 1 : json.find_first_of(" \t\r\n,]}/", m_at);
        }
        part.end = m_at;
        return part;
    }

    Part readMember() {
        const Part key = readValue();
        Part member = readValue();
        member.key = normalised(json.substr(key.start + 1, key.end - key.start - 2));
        member.start = key.start;
        return member;
    }

    std::size_t m_at;
};

const Part* memberOf(const Part* object, std::string_view key) {
    if (object == nullptr) {
        return nullptr;
    }
    const auto found = std::ranges::find(object->parts, key, &Part::key);
    return found == object->parts.end() ? nullptr : &*found;
}

class Transplant {
public:
    Transplant(const Outline& typed, const Outline& rewritten, const Outline& fresh)
        : m_typed(typed), m_rewritten(rewritten), m_fresh(fresh), m_next(typed.comments.begin()) {
        placeWithin(typed.file, &rewritten.file, fresh.file);
    }

    /// What goes in at each offset of the fresh text.
    std::map<std::size_t, std::string> insertions;

private:
    /// For each part of `old`, the part of `fresh` that it has become, or null.
    std::vector<const Part*> successorsOf(const Part& old, const Part* rewritten, const Part& fresh) const {
        std::vector<const Part*> successors(old.parts.size());
        if (!old.isList) {
            std::ranges::transform(old.parts, successors.begin(),
                                   [&](const Part& member) { return memberOf(&fresh, member.key); });
            return successors;
        }
        std::vector<bool> isTaken(fresh.parts.size());
        const auto matchBy = [&](const auto& signOf) {
            std::map<std::string_view, std::deque<std::size_t>> free;
            for (std::size_t index = 0; index < fresh.parts.size(); ++index) {
                if (!isTaken[index]) {
                    free[signOf(fresh.parts[index], m_fresh.json)].push_back(index);
                }
            }
            for (std::size_t index = 0; rewritten != nullptr && index < successors.size(); ++index) {
                auto& alike = free[signOf(rewritten->parts[index], m_rewritten.json)];
                if (successors[index] == nullptr && !alike.empty()) {
                    successors[index] = &fresh.parts[alike.front()];
                    isTaken[alike.front()] = true;
                    alike.pop_front();
                }
            }
        };
        matchBy([](const Part& part, std::string_view json) { return part.in(json); });
        // One that was edited mostly keeps its first member, such as its position.
        matchBy([](const Part& part, std::string_view json) {
            return (part.parts.empty() ? part : part.parts.front()).in(json);
        });
        for (std::size_t index = 0; old.parts.size() == fresh.parts.size() && index < successors.size(); ++index) {
            successors[index] =
                successors[index] == nullptr && !isTaken[index] ? &fresh.parts[index] : successors[index];
        }
        return successors;
    }

    bool hasCommentBefore(std::size_t offset) const {
        return m_next != m_typed.comments.end() && m_next->start < offset;
    }

    /// On lines of their own, above the line with that offset.
    void placeAbove(std::size_t offset, std::size_t typedEnd, std::string_view deeper = {}) {
        const std::string_view fresh = m_fresh.json;
        const std::size_t line = offset == 0 ? 0 : fresh.rfind('\n', offset - 1) + 1;
        const std::string_view indent = fresh.substr(line, std::min(fresh.find_first_not_of(' ', line), offset) - line);
        for (; hasCommentBefore(typedEnd); ++m_next) {
            insertions[line].append(indent).append(deeper).append(m_next->in(m_typed.json)).append("\n");
        }
    }

    /// Those that end the line on which `old` ends.
    void placeBehind(const Part& old, const Part& fresh, std::size_t typedEnd) {
        const std::size_t lineEnd = m_typed.json.find('\n', old.end);
        for (; hasCommentBefore(typedEnd) && m_next->end <= lineEnd; ++m_next) {
            insertions[m_fresh.json.find('\n', fresh.end)].append(" ").append(m_next->in(m_typed.json));
        }
    }

    void placeWithin(const Part& old, const Part* rewritten, const Part& fresh) {
        if (old.isList && rewritten != nullptr && rewritten->parts.size() != old.parts.size()) {
            rewritten = nullptr;
        }
        const std::vector<const Part*> successors = successorsOf(old, rewritten, fresh);
        for (std::size_t index = 0; index < old.parts.size(); ++index) {
            const Part& part = old.parts[index];
            if (const Part* successor = successors[index]) {
                placeAbove(successor->start, part.start);
                if (hasCommentBefore(part.end)) {
                    placeWithin(part,
                                old.isList && rewritten != nullptr ? &rewritten->parts[index]
                                                                   : memberOf(rewritten, part.key),
                                *successor);
                }
                placeBehind(part, *successor, index + 1 < old.parts.size() ? old.parts[index + 1].start : old.end);
            }
        }
        const bool hasLines = &old != &m_typed.file && fresh.in(m_fresh.json).find('\n') != std::string_view::npos;
        placeAbove(fresh.end - 1, old.end, hasLines ? "  " : "");
    }

    const Outline& m_typed;
    const Outline& m_rewritten;
    const Outline& m_fresh;
    std::vector<Part>::const_iterator m_next;
};

} // namespace

std::string withComments(std::string text, std::string_view typed, const std::function<std::string()>& rewritten) {
    const Outline old(typed);
    if (const Part* schema = old.file.parts.empty() ? nullptr : memberOf(&old.file.parts.front(), "$schema")) {
        text.insert(text.find('\n') + 1,
                    "  \"$schema\": " + jsonString(JsonDocument(typed).root().peek(schema->key)->text()) + ",\n");
    }
    if (old.comments.empty()) {
        return text;
    }
    const std::string canonical = rewritten();
    std::string commented;
    std::size_t done = 0;
    const Outline before(canonical);
    const Outline after(text);
    for (const Transplant transplant(old, before, after); const auto& [offset, comments] : transplant.insertions) {
        commented.append(text, done, offset - done).append(comments);
        done = offset;
    }
    return commented.append(text, done);
}

} // namespace tickscope
