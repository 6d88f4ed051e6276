#include "ui/lessons/installed_worlds.h"

#include <catch2/catch.hpp>

#include <QDir>
#include <QTemporaryDir>

namespace tickscope::ui {

TEST_CASE("the worlds of four launchers are found, each once, and the last played first", "[lessons]") {
    const QTemporaryDir home;
    int day = 0;
    for (const char* world :
         {".minecraft/saves/Old", "multimc/instances/Tekkit/minecraft/saves/Factory", ".betacraft/b1.7.3/saves/Мир",
          "PrismLauncher/instances/1.2.5/.minecraft/saves/Lab", ".minecraft/saves/New", "Other/saves/Not ours"}) {
        QDir(home.path()).mkpath(world);
        QFile level(home.filePath(world) + "/level.dat");
        REQUIRE(level.open(QIODevice::WriteOnly));
        REQUIRE(level.setFileTime(QDate(2012, 3, ++day).startOfDay(), QFileDevice::FileModificationTime));
    }
    QDir(home.path()).mkpath(".minecraft/saves/No level");
    QStringList found;
    for (const InstalledWorld& world : installedWorlds({home.path(), home.path() + "/."})) {
        found << world.installation + " > " + QFileInfo(world.folder).fileName();
    }
    CHECK(found.join('\n').toStdString() == "Minecraft > New\nMinecraft > Old\nPrism: 1.2.5 > Lab\n"
                                            "Betacraft: b1.7.3 > Мир\nMultiMC: Tekkit > Factory");
}

} // namespace tickscope::ui
