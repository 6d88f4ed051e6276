#include "core/scenario/report/home_paths.h"

#include "core/support/text.h"

#include <algorithm>
#include <cctype>

namespace tickscope {
namespace {

constexpr std::string_view separators = "/\\";
constexpr std::string_view wordEnds = " \t\r\n\"'`<>|()";
constexpr auto npos = std::string_view::npos;

bool isLetterOrDigit(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0;
}

bool startsPath(std::string_view text) {
    const std::string_view rest = text.size() > 2 && text[1] == ':' && isLetterOrDigit(text[0]) ? text.substr(2)
                                  : text.starts_with("file:")                                   ? text.substr(5)
                                  : text.starts_with('~')                                       ? text.substr(1)
                                                                                                : text;
    return !rest.empty() && separators.find(rest.front()) != npos;
}

/// A folder's name may have spaces, so a path goes on over a few words if they lead to another separator.
std::size_t lengthOfPath(std::string_view text) {
    constexpr int mostWords = 3;
    std::size_t end = std::min(text.find_first_of(wordEnds), text.size());
    std::size_t at = end;
    for (int words = 0; words < mostWords && at < text.size() && text[at] == ' '; ++words) {
        const std::string_view path = text.substr(0, end);
        const std::string_view word = text.substr(at + 1, text.find_first_of(wordEnds, at + 1) - at - 1);
        if (path.find('.', path.find_last_of(separators) + 2) != npos || word.empty() || startsPath(word) ||
            word.find(':') != npos) {
            break;
        }
        at += 1 + word.size();
        if (word.find_first_of(separators) != npos) {
            end = at;
            words = -1;
        }
    }
    return end;
}

/// Where the user's folder ends in the path. 0 if it leads through none.
std::size_t endOfHome(std::string_view path, std::string_view home) {
    std::string plain = normalised(path);
    std::ranges::replace(plain, '\\', '/');
    std::size_t end = path.starts_with('~') ? 1 : 0;
    for (const std::string_view homes : {"/home/", "/users/", "/documents and settings/"}) {
        if (const std::size_t at = plain.find(homes); at != npos && at + homes.size() < plain.size()) {
            end = std::max(end, std::min(plain.find('/', at + homes.size()), plain.size()));
        }
    }
    if (const std::size_t at = home.size() > 1 ? path.find(home) : npos;
        at != npos && (at + home.size() == path.size() || !isLetterOrDigit(path[at + home.size()]))) {
        end = std::max(end, at + home.size());
    }
    return end;
}

/// On Windows a user's folder is often a first name and a last.
std::size_t lengthOfLastName(std::string_view rest) {
    return rest.size() > 1 && rest[0] == ' ' && std::isupper(static_cast<unsigned char>(rest[1])) != 0
               ? std::min(rest.find_first_of(wordEnds, 1), rest.size())
               : 0;
}

} // namespace

std::string withoutHomePaths(std::string_view text, std::string_view home) {
    std::string result;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view rest = text.substr(at);
        if ((at > 0 && isLetterOrDigit(text[at - 1])) || !startsPath(rest)) {
            result += text[at++];
            continue;
        }
        const std::string_view path = rest.substr(0, lengthOfPath(rest));
        const bool isWebAddress = at > 0 && text[at - 1] == ':' && path.starts_with("//");
        const std::size_t homeEnd = isWebAddress ? 0 : endOfHome(path, home);
        const std::size_t last = path.find_last_of(separators);
        if (homeEnd == 0) {
            // Its later words may begin a path of their own.
            const std::string_view word = path.substr(0, path.find(' '));
            result += word;
            at += word.size();
            continue;
        }
        result += last >= homeEnd && last + 1 < path.size() ? path.substr(last + 1) : "~";
        at += path.size();
        at += homeEnd == path.size() && path[1] == ':' ? lengthOfLastName(text.substr(at)) : 0;
    }
    return result;
}

} // namespace tickscope
