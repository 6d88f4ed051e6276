#include "ui/editing/document.h"

#include "core/scenario/json_comments.h"
#include "core/storage/output_file.h"
#include "core/support/input_error.h"
#include "ui/display_text.h"
#include "ui/main_window.h"
#include "ui/panels/scene_view.h"
#include "ui/widgets/banner.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace tickscope::ui {
namespace {

/// Editors write a file in several steps.
constexpr int settleMs = 100;

/// Empty if it cannot be read.
std::string textOnDisk(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

} // namespace

Document::Document(MainWindow& window, QString suffix, QString kind)
    : QObject(&window), m_frame(window), m_suffix(std::move(suffix)), m_kind(std::move(kind)) {
    m_settle.setSingleShot(true);
    m_settle.setInterval(settleMs);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_settle, &QTimer::timeout, this, &Document::lookAtDisk);
}

void Document::showOn(SceneView& scene) {
    m_scene = &scene;
    m_offer = new Banner(Banner::Tone::Warning);
    auto* button = new QPushButton(tr("Reload"));
    m_offer->setObjectName("reload");
    m_offer->addWidget(button);
    m_offer->addDismissButton();
    scene.addBanner(m_offer);
    connect(button, &QPushButton::clicked, this, [this] { reloadFrom(ownFile()); });
}

QString Document::ownFile() const {
    return isOwnFile(source()) ? QFileInfo(source()).absoluteFilePath() : QString();
}

bool Document::confirm(const QString& question, const QString& verb) {
    QMessageBox box(QMessageBox::Warning, "Tickscope", {}, QMessageBox::Cancel, &m_frame);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    box.setDefaultButton(QMessageBox::Cancel);
    const QPushButton* yes = box.addButton(verb, QMessageBox::AcceptRole);
    box.exec();
    return box.clickedButton() == yes;
}

bool Document::mayDiscard() {
    if (!isModified()) {
        return true;
    }
    QMessageBox box(QMessageBox::Warning, "Tickscope", {},
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_frame);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("Save your changes to %1?").arg(label()));
    box.setDefaultButton(QMessageBox::Save);
    box.button(QMessageBox::Discard)->setText(tr("&Discard"));
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool Document::save() {
    const QString path = ownFile();
    if (path.isEmpty()) {
        return saveAs();
    }
    const std::string now = textOnDisk(path);
    return (now.empty() || now == m_known ||
            confirm(tr("%1 has changed on disk. Save over those changes?").arg(QFileInfo(path).fileName()),
                    tr("&Save"))) &&
           write(path);
}

bool Document::saveAs() {
    const QString name = QFileInfo(source().section(':', -1)).completeBaseName();
    const QString proposal = !ownFile().isEmpty() ? ownFile() : (name.isEmpty() ? tr("untitled") : name) + m_suffix;
    QFileDialog dialog(&m_frame, tr("Save as"), proposal, m_kind + " (*" + m_suffix + ')');
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(m_suffix.mid(1));
    return dialog.exec() == QDialog::Accepted && write(dialog.selectedFiles().first());
}

bool Document::write(const QString& path) {
    const auto knownAsWritten = [this] {
        try {
            return rewritten(m_known, ownFile());
        } catch (const InputError&) {
            // Its world may be gone. The comments in lists then go by their places.
            return std::string();
        }
    };
    try {
        writeOutputFile(path.toStdString(), withComments(textFor(path), m_known, knownAsWritten));
    } catch (const InputError& error) {
        m_frame.showError(qText(error.what()) + tr("\n\nYour changes are still here, and can be saved elsewhere."));
        return false;
    }
    noteSaved(path);
    follow();
    m_scene->notify(tr("Saved %1").arg(QFileInfo(path).fileName()));
    return true;
}

void Document::follow() {
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty()) {
        m_watcher.removePaths(watched);
    }
    m_known = textOnDisk(ownFile());
    m_seen = std::hash<std::string>{}(m_known);
    m_offer->setMessage({});
    if (!m_known.empty()) {
        // The folder too, because a file that is replaced is no longer the one watched.
        m_watcher.addPaths({ownFile(), QFileInfo(ownFile()).path()});
    }
}

void Document::setKnownText(std::string text) {
    m_known = std::move(text);
    m_seen = std::hash<std::string>{}(m_known);
    lookAtDisk();
}

void Document::lookAtDisk() {
    const std::string now = textOnDisk(ownFile());
    if (now.empty()) {
        return;
    }
    m_watcher.addPath(ownFile());
    if (const std::size_t digest = std::hash<std::string>{}(now); std::exchange(m_seen, digest) != digest) {
        m_offer->setMessage(now == m_known ? QString()
                                           : tr("%1 has changed on disk.").arg(QFileInfo(ownFile()).fileName()));
    }
}

} // namespace tickscope::ui
