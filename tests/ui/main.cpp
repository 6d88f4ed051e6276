#define CATCH_CONFIG_RUNNER
#include "ui/jobs/job.h"
#include "ui/theme/theme.h"

#include <catch2/catch.hpp>

#include <QApplication>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    // Tests must neither read nor change the user's own settings.
    const QTemporaryDir settings;
    QStandardPaths::setTestModeEnabled(true);
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    tickscope::ui::applyTheme(tickscope::ui::Theme::light());
    // A click then has its whole effect, however slow the machine. Tests of slow work use ImpatientJobs.
    tickscope::ui::Job::setPatience(tickscope::ui::Job::forEver);
    return Catch::Session().run(argc, argv);
}
