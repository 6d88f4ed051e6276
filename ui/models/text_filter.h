#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tickscope::ui {

/// Passes a text that holds every word of the query, in any letter case. `#1` does not match `#12`.
class TextFilter {
public:
    TextFilter() = default;
    explicit TextFilter(std::string_view query);

    bool empty() const { return m_words.empty(); }
    bool matches(std::string_view text) const;

private:
    std::vector<std::string> m_words;
};

} // namespace tickscope::ui
