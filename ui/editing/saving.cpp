#include "core/scenario/scenario_file.h"
#include "core/support/input_error.h"
#include "ui/editing/build_mode.h"
#include "ui/editing/document.h"
#include "ui/editing/editing.h"
#include "ui/editing/window_state.h"

#include <QFileInfo>

namespace tickscope::ui {
namespace {

constexpr int ticksOfNewScenario = 20;
constexpr SavedCamera cameraOfNewScenario{{0.5, 64, 0.5}, 32, 35, 16};

/// The window's scenario, as a document.
class Saving : public Document {
public:
    explicit Saving(MainWindow& window)
        : Document(window, ".json", tr("Scenarios")), m_window(window), m_controller(window.controller()) {
        window.addCommand(
            {.menu = Menu::File, .text = tr("Ne&w"), .keys = "Ctrl+N", .icon = "add", .worksOnPages = true},
            [this] { startAfresh(); });
        window.addCommand({Menu::File, tr("&Save"), "Ctrl+S"}, [this] { save(); });
        window.addCommand({Menu::File, tr("Save &as…"), "Ctrl+Shift+S"}, [this] { saveAs(); });
        window.addDiscardGuard([this] { return mayDiscard(); });
        showOn(window.scene());
        m_controller.watch(this, Changed::Document, [this] { follow(); });
        m_controller.watch(this, Changed::Scenario | Changed::Status, [this] { emit changed(); });
    }

    QString source() const override { return m_controller.source(); }
    bool isModified() const override { return m_controller.isModified(); }
    std::string textToRecover() const override { return scenarioText(scenarioToKeep(m_window)); }

    /// The changes come back as one edit of their source, so they count as unsaved.
    bool recover(const QString& copy, const QString& source) override {
        const Scenario changed = loadScenario(copy.toStdString());
        Scenario original;
        bool hasSource = true;
        try {
            original = loadScenario(source.toStdString(), {.startsSmall = true});
        } catch (const InputError&) {
            hasSource = false;
        }
        original.camera = changed.camera;
        original.cursor.reset();
        return m_window.mayDiscard() && m_controller.open(std::move(original), hasSource ? source : QString()) &&
               m_controller.edit(tr("recover"), changed, changed.cursor);
    }

protected:
    /// Where it has no file, the name could be taken for a world's.
    QString label() const override {
        return isOwnFile(source()) ? tr("“%1”").arg(m_window.scene().title()) : tr("a new scenario file");
    }

    bool isBusy() const override { return m_controller.isBusy(); }

    /// An example, a save or a picture is never written over.
    bool isOwnFile(const QString& path) const override { return path.endsWith(".json", Qt::CaseInsensitive); }

    std::string textFor(const QString& path) const override {
        return scenarioTextFor(path.toStdString(), scenarioToKeep(m_window));
    }

    std::string rewritten(const std::string& text, const QString& path) const override {
        const std::filesystem::path folder = QFileInfo(path).absolutePath().toStdString();
        return scenarioText(parseScenario(text, {.folder = folder}), folder);
    }

    void noteSaved(const QString& path) override { m_controller.markSaved(path); }

    /// As an edit, so that the camera and the cursor stay, and Undo brings back what the window held.
    void reloadFrom(const QString& path) override {
        m_controller.edit(tr("reload"), loadScenario(path.toStdString()));
        m_controller.markSaved(source());
        follow();
    }

private:
    void startAfresh() {
        const GameSettings& settings = m_controller.scenario().settings;
        Scenario empty{
            .settings = {settings.version, settings.order}, .ticks = ticksOfNewScenario, .camera = cameraOfNewScenario};
        if (m_window.mayDiscard() && m_controller.open(std::move(empty), {})) {
            m_window.findChild<BuildMode*>()->start();
        }
    }

    MainWindow& m_window;
    Controller& m_controller;
};

} // namespace

void addSaving(MainWindow& window) {
    new Saving(window);
}

} // namespace tickscope::ui
