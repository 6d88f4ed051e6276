#pragma once

#include <QDateTime>
#include <QStringList>

#include <vector>

namespace tickscope::ui {

struct InstalledWorld {
    QString folder;
    /// "Minecraft", or a launcher and one of its instances.
    QString installation;
    QDateTime lastPlayed;
};

/// Where launchers keep their folders on this system, or where people unpack those that need no installing.
QStringList launcherPlaces();

/// The worlds of Minecraft's own launcher, MultiMC, Prism and Betacraft in those places. An installation's stand
/// together, and whatever was played last comes first.
std::vector<InstalledWorld> installedWorlds(const QStringList& places);

} // namespace tickscope::ui
