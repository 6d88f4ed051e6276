#include "core/support/files.h"
#include "core/support/input_error.h"
#include "ui/display_text.h"
#include "ui/editing/document.h"
#include "ui/editing/editing.h"
#include "ui/main_window.h"
#include "ui/panels/scene_view.h"
#include "ui/widgets/banner.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QPushButton>
#include <QUuid>

namespace tickscope::ui {
namespace {

constexpr int copyAfterMs = 400;

/// A document's unsaved text, the name of its source, and that source's text. Whoever holds the lock owns them; the
/// lock of a process that has died is free.
class Copy {
public:
    explicit Copy(const QString& file) : m_file(file), m_lock(beside(".lock")) { m_lock.setStaleLockTime(0); }

    bool claim() { return m_lock.isLocked() || m_lock.tryLock(0); }
    const QString& file() const { return m_file; }
    QString source() const { return QString::fromUtf8(read(beside(".source"))); }
    std::string knownText() const { return read(beside(".known")).toStdString(); }
    std::string text() const { return read(m_file).toStdString(); }

    /// Throws InputError.
    void write(const Document& document, const std::string& text) {
        const QFileInfo source(document.source());
        QDir().mkpath(QFileInfo(m_file).path());
        claim();
        writeFileAtomically(beside(".source").toStdString(),
                            (source.exists() ? source.absoluteFilePath() : document.source()).toStdString());
        writeFileAtomically(beside(".known").toStdString(), document.knownText());
        writeFileAtomically(m_file.toStdString(), text);
    }

    void remove() {
        for (const QString& file : {m_file, beside(".source"), beside(".known")}) {
            QFile::remove(file);
        }
        m_lock.unlock();
    }

private:
    QString beside(const char* suffix) const {
        return QFileInfo(m_file).dir().filePath(QFileInfo(m_file).baseName() + suffix);
    }

    static QByteArray read(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QString m_file;
    QLockFile m_lock;
};

/// Keeps a copy of one document for as long as it has unsaved changes.
class Keeper : public QObject {
public:
    Keeper(MainWindow& window, Document& kept, const QDir& folder)
        : QObject(&kept), document(kept), m_window(window),
          m_copy(folder.filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + kept.suffix())) {
        m_delay.setSingleShot(true);
        m_delay.setInterval(copyAfterMs);
        connect(&m_delay, &QTimer::timeout, this, &Keeper::keepCopyInBackground);
        connect(&window, &MainWindow::closing, this, &Keeper::dropCopy);
        connect(&kept, &Document::changed, this, [this] {
            if (!document.isModified()) {
                dropCopy();
            } else if (!m_delay.isActive()) {
                m_delay.start();
            }
        });
    }

    bool keepCopy(const std::string& text) {
        try {
            m_copy.write(document, text);
            return true;
        } catch (const InputError& error) {
            complain(qText(error.what()));
            return false;
        }
    }

    Document& document;

private:
    void complain(const QString& failure) {
        if (!failure.isEmpty()) {
            m_window.scene().notify(tr("No copy for recovery could be kept: %1").arg(failure));
        }
    }

    void keepCopyInBackground() {
        if (m_job.isRunning()) {
            m_delay.start();
            return;
        }
        m_job.start([this, makeText = document.textToRecover()](
                        const JobLink& link) { link.post([this, text = makeText()] { keepCopy(text); }); },
                    [this](const QString& failure) { complain(failure); });
    }

    void dropCopy() {
        m_job.abandon();
        m_delay.stop();
        m_copy.remove();
    }

    MainWindow& m_window;
    Copy m_copy;
    QTimer m_delay;
    Job m_job;
};

class Recovery : public QObject {
public:
    Recovery(MainWindow& window, const QString& folder, const QList<Document*>& documents)
        : QObject(&window), m_window(window), m_folder(folder), m_offer(new Banner(Banner::Tone::Warning)) {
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
        for (Document* document : documents) {
            m_keepers[document->suffix()] = new Keeper(window, *document, m_folder);
        }
        offerOrphan();
    }

    bool hasOffer() const { return m_orphan != nullptr; }

private:
    /// The newest copy whose window is gone. It stays claimed meanwhile, so no other window offers it too.
    void offerOrphan() {
        m_orphan.reset();
        m_offer->setMessage({});
        for (const QFileInfo& file : m_folder.entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
            auto copy = std::make_unique<Copy>(file.filePath());
            if (m_keepers.contains('.' + file.completeSuffix()) && copy->claim()) {
                const QString name = QFileInfo(copy->source()).fileName();
                m_offer->setMessage(tr("Tickscope ended with unsaved changes to %1 (%2).")
                                        .arg(name.isEmpty() ? tr("a new scenario or lesson") : name,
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

    void recover() {
        Keeper& keeper = *m_keepers.at('.' + QFileInfo(m_orphan->file()).completeSuffix());
        const QString file = m_orphan->file();
        keeper.document.recover(file, m_orphan->source(), [this, &keeper, file, known = m_orphan->knownText()] {
            keeper.document.setKnownText(known);
            if (m_orphan && m_orphan->file() == file && keeper.keepCopy(m_orphan->text())) {
                dropOrphan();
            }
        });
    }

    MainWindow& m_window;
    QDir m_folder;
    /// By the suffix of their documents' files.
    std::map<QString, Keeper*> m_keepers;
    std::unique_ptr<Copy> m_orphan;
    Banner* m_offer;
};

} // namespace

bool addRecovery(MainWindow& window, const QString& folder, const QList<Document*>& documents) {
    return (new Recovery(window, folder, documents))->hasOffer();
}

} // namespace tickscope::ui
