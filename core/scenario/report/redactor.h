#pragma once

#include "core/scenario/scenario.h"

#include <map>

namespace tickscope {

/// Takes out of a scenario, and of what is written about it, all that tells whose it is; see docs/reports.md.
class Redactor {
public:
    /// Learns the players' names from the scenario. `home` is the user's own folder, which may lie anywhere.
    Redactor(const Scenario& scenario, std::string home);

    /// Players become "Player1" and so on, and a path in a home folder becomes its last name.
    std::string redacted(std::string_view text) const;

    /// Only the selected branch, with every text redacted, and of a save only what the rules read.
    Scenario redacted(Scenario scenario) const;

private:
    void learn(const std::string& name);
    /// How long the path is that `text` begins with, and what stands for it. 0 if it begins with none in a home folder.
    std::pair<std::size_t, std::string_view> homePathAt(std::string_view text) const;

    std::string m_home;
    std::map<std::string, std::string, std::less<>> m_aliases;
    /// Longest first, so that "Amy Pond" wins over "Amy".
    std::vector<std::size_t> m_nameLengths;
};

} // namespace tickscope
