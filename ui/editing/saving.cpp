#include "core/scenario/scenario_file.h"
#include "core/support/input_error.h"
#include "ui/editing/document.h"
#include "ui/editing/editing.h"
#include "ui/editing/window_state.h"

#include <QFileInfo>

namespace tickscope::ui {
namespace {

constexpr int ticksOfNewScenario = 20;
constexpr SavedCamera cameraOfNewScenario{{0.5, 64, 0.5}, 32, 35, 16};

std::optional<Scenario> scenarioIfReadable(const QString& source) {
    try {
        return loadScenario(source.toStdString(), {.startsSmall = true});
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// The window's scenario, as a document.
class Saving : public Document {
public:
    Saving(MainWindow& window, std::function<void()> afterNew)
        : Document(window, ".json", tr("Scenarios")), m_window(window), m_controller(window.controller()),
          m_afterNew(std::move(afterNew)) {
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

    std::function<std::string()> textToRecover() const override {
        return [scenario = scenarioToKeep(m_window)] { return scenarioText(scenario); };
    }

    /// The changes come back as one edit of their source, so they count as unsaved.
    void recover(const QString& copy, const QString& source, const std::function<void()>& recovered) override {
        m_window.runJob(tr("Recovering"), [=, this](const JobLink& link) {
            const Scenario changed = loadScenario(copy.toStdString());
            const std::optional<Scenario> found = scenarioIfReadable(source);
            Scenario original = found.value_or(Scenario{});
            original.camera = changed.camera;
            original.cursor.reset();
            link.throwIfStopped();
            return [=, this, name = found ? source : QString()] {
                if (m_window.mayDiscard()) {
                    m_controller.open(original, name);
                    m_controller.edit(tr("recover"), changed, changed.cursor);
                    m_controller.then(this, recovered);
                }
            };
        });
    }

protected:
    /// Where it has no file, the name could be taken for a world's.
    QString label() const override {
        return isOwnFile(source()) ? tr("“%1”").arg(m_window.scene().title()) : tr("a new scenario file");
    }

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
        m_window.runJob(tr("Reloading"), [this, path](const JobLink& link) {
            Scenario scenario = loadScenario(path.toStdString());
            link.throwIfStopped();
            return [this, scenario = std::move(scenario)] {
                m_controller.edit(tr("reload"), scenario);
                m_controller.markSaved(source());
                follow();
            };
        });
    }

private:
    void startAfresh() {
        const GameSettings& settings = m_controller.scenario().settings;
        Scenario empty{
            .settings = {settings.version, settings.order}, .ticks = ticksOfNewScenario, .camera = cameraOfNewScenario};
        if (m_window.mayDiscard()) {
            m_controller.open(std::move(empty), {});
            m_controller.then(this, m_afterNew);
        }
    }

    MainWindow& m_window;
    Controller& m_controller;
    std::function<void()> m_afterNew;
};

} // namespace

Document& addSaving(MainWindow& window, std::function<void()> afterNew) {
    return *new Saving(window, std::move(afterNew));
}

} // namespace tickscope::ui
