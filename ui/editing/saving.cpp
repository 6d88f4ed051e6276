#include "core/scenario/scenario_file.h"
#include "core/support/input_error.h"
#include "ui/display_text.h"
#include "ui/editing/build_mode.h"
#include "ui/editing/editing.h"
#include "ui/editing/window_state.h"
#include "ui/widgets/banner.h"

#include <QCryptographicHash>
#include <QFileDialog>
#include <QFileSystemWatcher>
#include <QMessageBox>
#include <QPushButton>

namespace tickscope::ui {
namespace {

constexpr int ticksOfNewScenario = 20;
/// Editors write a file in several steps.
constexpr int settleMs = 100;
constexpr SavedCamera cameraOfNewScenario{{0.5, 64, 0.5}, 32, 35, 16};

/// Empty if it cannot be read.
QByteArray digestOf(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result()
                                                                                             : QByteArray();
}

class Saving : public QObject {
public:
    explicit Saving(MainWindow& window)
        : QObject(&window), m_window(window), m_controller(window.controller()),
          m_offer(new Banner(Banner::Tone::Warning)) {
        window.addCommand(
            {.menu = Menu::File, .text = tr("Ne&w"), .keys = "Ctrl+N", .icon = "add", .worksOnPages = true},
            [this] { startAfresh(); });
        window.addCommand({Menu::File, tr("&Save"), "Ctrl+S"}, [this] { save(); });
        window.addCommand({Menu::File, tr("Save &as…"), "Ctrl+Shift+S"}, [this] { saveAs(); });
        window.addDiscardGuard([this] { return mayDiscard(); });

        auto* reload = new QPushButton(tr("Reload"));
        m_offer->setObjectName("reload");
        m_offer->addWidget(reload);
        m_offer->addDismissButton();
        window.scene().addBanner(m_offer);
        connect(reload, &QPushButton::clicked, this, &Saving::reload);

        m_settle.setSingleShot(true);
        m_settle.setInterval(settleMs);
        connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
        connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settle, qOverload<>(&QTimer::start));
        connect(&m_settle, &QTimer::timeout, this, &Saving::lookAtDisk);
        m_controller.watch(this, Changed::Document, [this] { follow(); });
    }

private:
    /// Empty unless it came from a scenario file: an example, a save or a picture is never written over.
    QString ownFile() const {
        const QString& source = m_controller.source();
        return source.endsWith(".json", Qt::CaseInsensitive) ? QFileInfo(source).absoluteFilePath() : QString();
    }

    void startAfresh() {
        const GameSettings& settings = m_controller.scenario().settings;
        Scenario empty{
            .settings = {settings.version, settings.order}, .ticks = ticksOfNewScenario, .camera = cameraOfNewScenario};
        if (m_window.mayDiscard() && m_controller.open(std::move(empty), {})) {
            m_window.findChild<BuildMode*>()->start();
        }
    }

    QMessageBox::StandardButton ask(const QString& question, QMessageBox::StandardButtons answers,
                                    QMessageBox::StandardButton safest) {
        QMessageBox box(QMessageBox::Warning, "Tickscope", {}, answers, &m_window);
        box.setTextFormat(Qt::PlainText);
        box.setText(question);
        box.setDefaultButton(safest);
        if (QAbstractButton* discard = box.button(QMessageBox::Discard)) {
            discard->setText(tr("&Discard"));
        }
        return static_cast<QMessageBox::StandardButton>(box.exec());
    }

    bool mayDiscard() {
        if (!m_controller.isModified()) {
            return true;
        }
        const auto answer = ask(tr("Save your changes to “%1”?").arg(m_window.scene().title()),
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
        return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
    }

    bool save() {
        const QString path = ownFile();
        if (path.isEmpty()) {
            return saveAs();
        }
        if (const QByteArray digest = digestOf(path); !digest.isEmpty() && digest != m_known) {
            const QString question =
                tr("%1 has changed on disk. Save over those changes?").arg(QFileInfo(path).fileName());
            if (ask(question, QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Save) {
                return false;
            }
        }
        return write(path);
    }

    bool saveAs() {
        const QString name = QFileInfo(m_controller.source().section(':', -1)).completeBaseName();
        const QString proposal = !ownFile().isEmpty() ? ownFile() : (name.isEmpty() ? "scenario" : name) + ".json";
        QFileDialog dialog(&m_window, tr("Save as"), proposal, tr("Scenarios (*.json)"));
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix("json");
        return dialog.exec() == QDialog::Accepted && write(dialog.selectedFiles().first());
    }

    bool write(const QString& path) {
        try {
            saveScenario(path.toStdString(), scenarioToKeep(m_window));
        } catch (const InputError& error) {
            m_window.showError(qText(error.what()) +
                               tr("\n\nYour changes are still here. Save as can put them elsewhere."));
            return false;
        }
        m_controller.markSaved(path);
        follow();
        m_window.scene().notify(tr("Saved %1").arg(QFileInfo(path).fileName()));
        return true;
    }

    /// Takes the file as it is now for the one that the window holds.
    void follow() {
        if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty()) {
            m_watcher.removePaths(watched);
        }
        m_known = m_seen = digestOf(ownFile());
        m_offer->setMessage({});
        if (!m_known.isEmpty()) {
            // The folder too, because a file that is replaced is no longer the one watched.
            m_watcher.addPaths({ownFile(), QFileInfo(ownFile()).path()});
        }
    }

    void lookAtDisk() {
        const QByteArray digest = digestOf(ownFile());
        if (digest.isEmpty()) {
            return;
        }
        m_watcher.addPath(ownFile());
        if (std::exchange(m_seen, digest) != digest) {
            m_offer->setMessage(digest == m_known ? QString()
                                                  : tr("%1 has changed on disk.").arg(QFileInfo(ownFile()).fileName()));
        }
    }

    /// As an edit, so that the camera and the cursor stay, and Undo brings back what the window held.
    void reload() {
        if (m_controller.isBusy()) {
            return;
        }
        try {
            m_controller.edit(tr("reload"), loadScenario(ownFile().toStdString()));
            m_controller.markSaved(m_controller.source());
            follow();
        } catch (const InputError& error) {
            m_window.showError(qText(error.what()));
        }
    }

    MainWindow& m_window;
    Controller& m_controller;
    Banner* m_offer;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
    /// Digests of the file: as it was last opened or saved, and as it was last looked at.
    QByteArray m_known;
    QByteArray m_seen;
};

} // namespace

void addSaving(MainWindow& window) {
    new Saving(window);
}

} // namespace tickscope::ui
