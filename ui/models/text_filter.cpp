#include "ui/models/text_filter.h"

#include "core/support/text.h"

#include <algorithm>

namespace tickscope::ui {
namespace {

bool holds(std::string_view text, std::string_view word) {
    const bool isTeNumber = word.size() > 1 && word.front() == '#';
    for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
        const std::size_t after = at + word.size();
        if (!isTeNumber || after == text.size() || text[after] < '0' || text[after] > '9') {
            return true;
        }
    }
    return false;
}

} // namespace

TextFilter::TextFilter(std::string_view query) {
    for (const std::string_view word : split(query, ' ')) {
        if (!trimmed(word).empty()) {
            m_words.push_back(normalised(word));
        }
    }
}

bool TextFilter::matches(std::string_view text) const {
    const std::string lower = normalised(text);
    return std::ranges::all_of(m_words, [&](const std::string& word) { return holds(lower, word); });
}

} // namespace tickscope::ui
