#pragma once

#include "ui/panels/list_panel.h"
#include "ui/workbench.h"

#include <QSettings>
#include <QTemporaryDir>

namespace tickscope::ui {

/// A real window on the screen, with settings of its own, driven by clicks and keys. Every model in it is watched by
/// a QAbstractItemModelTester, unless `checkModels` is off.
class TestWindow {
public:
    explicit TestWindow(const std::string& source = "example:furnace-lights");
    explicit TestWindow(Scenario scenario, bool checkModels = true);

    QTemporaryDir folder;
    QSettings settings{folder.filePath("settings.ini"), QSettings::IniFormat};
    Controller controller;
    Workbench window{controller, &settings};

    const Debugger& debugger() const { return controller.debugger(); }

    /// By accessible name. The test fails if there is none.
    template <typename Widget = QWidget>
    Widget& find(const QString& name) const {
        for (Widget* widget : window.findChildren<Widget*>()) {
            if (widget->accessibleName() == name) {
                return *widget;
            }
        }
        throw std::runtime_error("no widget is named " + name.toStdString());
    }

    /// Returns whether the window then shows it.
    bool open(const QString& source);
    /// A button, by its accessible name or its text.
    void click(const QString& name);
    void clickRow(const QString& list, int row, int x = -1);
    /// Such as "Ctrl+Z".
    void press(const QString& keys);
    /// Clicks "Step into" until the cursor's step reads so.
    void stepTo(const std::string& text);

    /// The texts of a list's rows.
    std::vector<std::string> rows(const QString& list) const;
    Row row(const QString& list, int index) const;
    /// The text of the open message box, which this closes. Empty if there is none.
    QString takeError();
    QString writeFile(const QString& name, const QByteArray& content) const;
};

/// While it lives, no job ends before the call that starts it has returned.
class ImpatientJobs {
public:
    ImpatientJobs() = default;
    ImpatientJobs(const ImpatientJobs&) = delete;
    ImpatientJobs& operator=(const ImpatientJobs&) = delete;
    ~ImpatientJobs() { Job::setPatience(m_patience); }

private:
    std::chrono::milliseconds m_patience = Job::setPatience({});
};

/// Turns the event loop until it holds, for up to two minutes.
bool eventually(const std::function<bool()>& holds);

/// How many pixels have exactly this colour.
int countPixels(const QImage& image, const QColor& colour);

} // namespace tickscope::ui
