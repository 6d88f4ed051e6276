#include "ui/lessons/installed_worlds.h"

#include <QDir>
#include <QSet>
#include <QStandardPaths>

#include <algorithm>
#include <array>

namespace tickscope::ui {
namespace {

struct Launcher {
    const char* name;
    /// What its folder is called on one system or another. Letter case does not count.
    std::array<const char*, 2> folders;
    /// Where in that folder its instances lie. Null if it has none.
    const char* instances;
};

constexpr std::array<Launcher, 4> launchers{{{"Minecraft", {".minecraft", "minecraft"}, nullptr},
                                             {"MultiMC", {"MultiMC", ".multimc"}, "instances"},
                                             {"Prism", {"PrismLauncher", "Prism Launcher"}, "instances"},
                                             {"Betacraft", {".betacraft", "betacraft"}, "."}}};

QFileInfoList foldersIn(const QString& path, const QStringList& names = {}) {
    return QDir(path).entryInfoList(names, QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot);
}

/// The newest first.
std::vector<InstalledWorld> worldsOf(const QString& game, const QString& installation) {
    std::vector<InstalledWorld> worlds;
    for (const char* saves : {"/saves", "/.minecraft/saves", "/minecraft/saves"}) {
        for (const QFileInfo& world : foldersIn(game + saves)) {
            if (const QFileInfo level(world.filePath() + "/level.dat"); level.isFile()) {
                worlds.push_back({world.canonicalFilePath(), installation, level.lastModified()});
            }
        }
    }
    std::ranges::stable_sort(worlds, std::greater(), &InstalledWorld::lastPlayed);
    return worlds;
}

} // namespace

QStringList launcherPlaces() {
    QStringList places{QDir::homePath(), qEnvironmentVariable("APPDATA"),
                       QDir::homePath() + "/.var/app/com.mojang.Minecraft",
                       QDir::homePath() + "/.var/app/org.prismlauncher.PrismLauncher/data"};
    for (const auto place : {QStandardPaths::GenericDataLocation, QStandardPaths::DesktopLocation,
                             QStandardPaths::DocumentsLocation, QStandardPaths::DownloadLocation}) {
        places << QStandardPaths::writableLocation(place);
    }
    places.removeAll(QString());
    return places;
}

std::vector<InstalledWorld> installedWorlds(const QStringList& places) {
    std::vector<std::vector<InstalledWorld>> installations;
    for (const QString& place : places) {
        for (const auto& [name, folders, instances] : launchers) {
            for (const QFileInfo& home : foldersIn(place, {folders[0], folders[1]})) {
                installations.push_back(worldsOf(home.filePath(), name));
                for (const QFileInfo& instance :
                     instances != nullptr ? foldersIn(home.filePath() + '/' + instances) : QFileInfoList()) {
                    installations.push_back(worldsOf(instance.filePath(), name + (": " + instance.fileName())));
                }
            }
        }
    }
    std::erase_if(installations, [](const auto& worlds) { return worlds.empty(); });
    std::ranges::stable_sort(installations, std::greater(),
                             [](const auto& worlds) { return worlds.front().lastPlayed; });
    std::vector<InstalledWorld> all;
    QSet<QString> seen;
    for (const std::vector<InstalledWorld>& worlds : installations) {
        for (const InstalledWorld& world : worlds) {
            if (!seen.contains(world.folder)) {
                seen << world.folder;
                all.push_back(world);
            }
        }
    }
    return all;
}

} // namespace tickscope::ui
