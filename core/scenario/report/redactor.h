#pragma once

#include "core/scenario/scenario.h"

#include <map>

namespace tickscope {

/// Without the names that the game has stored for the owners of pets, skulls and items, and the authors of books.
Terrain withoutOwners(Terrain terrain);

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
    /// How long the name is that stands there, and its alias. 0 if none does.
    std::pair<std::size_t, std::string_view> nameAt(std::string_view text, std::size_t at) const;

    std::string m_home;
    std::map<std::string, std::string, std::less<>> m_aliases;
    /// By the name in lower case.
    std::map<std::string, std::string, std::less<>> m_looseAliases;
    /// Longest first, so that "Amy Pond" wins over "Amy".
    std::vector<std::size_t> m_nameLengths;
};

} // namespace tickscope
