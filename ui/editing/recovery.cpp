#include "core/scenario/scenario_file.h"
#include "core/support/files.h"
#include "core/support/input_error.h"
#include "ui/display_text.h"
#include "ui/editing/editing.h"
#include "ui/editing/window_state.h"
#include "ui/widgets/banner.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QPushButton>
#include <QUuid>

namespace tickscope::ui {
namespace {

constexpr int copyAfterMs = 400;

/// One window's unsaved scenario and the name of its source. Whoever holds the lock owns them; the lock of a process
/// that has died is free.
class Copy {
public:
    explicit Copy(const QString& stem) : m_stem(stem), m_lock(stem + ".lock") { m_lock.setStaleLockTime(0); }

    bool claim() { return m_lock.isLocked() || m_lock.tryLock(); }
    QString scenarioFile() const { return m_stem + ".json"; }

    QString source() const {
        QFile file(sourceFile());
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    /// Throws InputError.
    void write(const Scenario& scenario, const QString& source) {
        QDir().mkpath(QFileInfo(m_stem).path());
        claim();
        writeFileAtomically(sourceFile().toStdString(), source.toStdString());
        writeFileAtomically(scenarioFile().toStdString(), scenarioText(scenario));
    }

    void remove() {
        QFile::remove(scenarioFile());
        QFile::remove(sourceFile());
        m_lock.unlock();
    }

private:
    QString sourceFile() const { return m_stem + ".source"; }

    QString m_stem;
    QLockFile m_lock;
};

class Recovery : public QObject {
public:
    Recovery(MainWindow& window, const QString& folder)
        : QObject(&window), m_window(window), m_controller(window.controller()), m_folder(folder),
          m_own(m_folder.filePath(QUuid::createUuid().toString(QUuid::WithoutBraces))),
          m_offer(new Banner(Banner::Tone::Warning)) {
        auto* recover = new QPushButton(tr("Recover"));
        auto* discard = new QPushButton(tr("Discard"));
        m_offer->setObjectName("recovery");
        m_offer->addWidget(recover);
        m_offer->addWidget(discard);
        m_offer->addDismissButton();
        window.scene().addBanner(m_offer);
        connect(recover, &QPushButton::clicked, this, &Recovery::recover);
        connect(discard, &QPushButton::clicked, this, &Recovery::dropOrphan);
        connect(m_offer, &Banner::dismissed, this, [this] { m_orphan.reset(); });

        m_delay.setSingleShot(true);
        m_delay.setInterval(copyAfterMs);
        connect(&m_delay, &QTimer::timeout, this, &Recovery::keepCopy);
        connect(&window, &MainWindow::closing, this, &Recovery::dropCopy);
        m_controller.watch(this, Changed::Scenario | Changed::Status, [this] {
            if (!m_controller.isModified()) {
                dropCopy();
            } else if (!m_delay.isActive()) {
                m_delay.start();
            }
        });
        offerOrphan();
    }

    bool hasOffer() const { return m_orphan != nullptr; }

private:
    bool keepCopy() {
        const QFileInfo file(m_controller.source());
        try {
            m_own.write(scenarioToKeep(m_window), file.exists() ? file.absoluteFilePath() : m_controller.source());
            return true;
        } catch (const InputError& error) {
            m_window.scene().notify(tr("No copy for recovery could be kept: %1").arg(qText(error.what())));
            return false;
        }
    }

    void dropCopy() {
        m_delay.stop();
        m_own.remove();
    }

    /// The newest copy whose window is gone. It stays claimed meanwhile, so no other window offers it too.
    void offerOrphan() {
        m_orphan.reset();
        m_offer->setMessage({});
        for (const QFileInfo& file : m_folder.entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
            auto copy = std::make_unique<Copy>(m_folder.filePath(file.completeBaseName()));
            if (copy->claim()) {
                const QString name = QFileInfo(copy->source()).fileName();
                m_offer->setMessage(tr("Tickscope ended with unsaved changes to %1 (%2).")
                                        .arg(name.isEmpty() ? tr("a new scenario") : name,
                                             file.lastModified().toString("d MMM, HH:mm")));
                m_orphan = std::move(copy);
                return;
            }
        }
    }

    void dropOrphan() {
        m_orphan->remove();
        offerOrphan();
    }

    /// The changes come back as one edit of their source, so they count as unsaved.
    void recover() {
        Scenario changed;
        try {
            changed = loadScenario(m_orphan->scenarioFile().toStdString());
        } catch (const InputError& error) {
            m_window.showError(qText(error.what()));
            return;
        }
        Scenario original;
        QString source = m_orphan->source();
        try {
            original = loadScenario(source.toStdString());
        } catch (const InputError&) {
            source.clear();
        }
        original.camera = changed.camera;
        original.cursor.reset();
        if (m_window.mayDiscard() && m_controller.open(std::move(original), source)) {
            m_controller.edit(tr("recover"), changed, changed.cursor);
            if (keepCopy()) {
                dropOrphan();
            }
        }
    }

    MainWindow& m_window;
    Controller& m_controller;
    QDir m_folder;
    Copy m_own;
    std::unique_ptr<Copy> m_orphan;
    Banner* m_offer;
    QTimer m_delay;
};

} // namespace

bool addRecovery(MainWindow& window, const QString& folder) {
    return (new Recovery(window, folder))->hasOffer();
}

} // namespace tickscope::ui
