#include "ui/features/file_opening.h"

#include "core/scenario/examples.h"
#include "core/scenario/report/report_files.h"
#include "core/scenario/report/report_png.h"
#include "ui/display_text.h"
#include "ui/features/features.h"
#include "ui/main_window.h"

#include <QDragEnterEvent>
#include <QFileDialog>
#include <QMenu>
#include <QMimeData>

namespace tickscope::ui {
namespace {

constexpr qsizetype recentLimit = 9;
constexpr auto recentKey = "files/recent";

QString droppedFile(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.isEmpty() ? QString() : urls.first().toLocalFile();
}

/// For what a browser or a chat hands over in place of a file. Empty for anything else.
QString adviceOnDrop(const QMimeData& data) {
    const QString link = data.hasUrls() ? data.urls().value(0).toString() : data.text();
    const std::string_view advice = isWebLink(link.toStdString()) ? webLinkAdvice
                                    : data.hasImage()             ? copiedPictureAdvice
                                                                  : std::string_view();
    return advice.empty() ? QString() : capitalised(qText(advice)) + '.';
}

/// The ways to a scenario: the dialog, recent files, a drop and the examples.
class FileOpening : public QObject {
public:
    explicit FileOpening(MainWindow& window) : QObject(&window), m_window(window) {
        window.addCommand(
            {.menu = Menu::File, .text = tr("&Open…"), .keys = "Ctrl+O", .icon = "open", .worksOnPages = true},
            [&window] { chooseFileToOpen(window); });
        m_recentMenu = window.menu(Menu::File).addMenu(tr("Open &recent"));
        listRecent();
        connect(&window.menu(Menu::File), &QMenu::aboutToShow, this, &FileOpening::listRecent);
        window.controller().watch(this, Changed::Status, [this] {
            if (const QString& source = m_window.controller().source(); std::exchange(m_remembered, source) != source) {
                rememberFile(m_window, source);
                listRecent();
            }
        });
        listExamples();
        window.setAcceptDrops(true);
        window.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) {
            return false;
        }
        auto& drop = static_cast<QDropEvent&>(*event);
        const QString file = droppedFile(drop);
        const QString advice = file.isEmpty() ? adviceOnDrop(*drop.mimeData()) : QString();
        if (file.isEmpty() && advice.isEmpty()) {
            return false;
        }
        drop.setDropAction(Qt::CopyAction);
        drop.accept();
        if (event->type() == QEvent::Drop) {
            // Later, so that the program that it came from is not kept waiting.
            QMetaObject::invokeMethod(
                this, [this, file, advice] { file.isEmpty() ? m_window.showError(advice) : m_window.open(file); },
                Qt::QueuedConnection);
        }
        return true;
    }

private:
    void listRecent() {
        m_recentMenu->clear();
        for (const QString& path : recentFiles(m_window)) {
            const QFileInfo file(path);
            addEntry(*m_recentMenu, file.fileName() + "  —  " + QDir::toNativeSeparators(file.path()), path);
        }
        m_recentMenu->setEnabled(!m_recentMenu->isEmpty());
    }

    void listExamples() {
        std::map<std::string, QMenu*> groups;
        for (const Example& example : examples()) {
            QMenu*& group = groups[example.group];
            if (group == nullptr) {
                group = m_window.menu(Menu::Examples).addMenu(withoutMnemonics(qText(example.group)));
            }
            addEntry(*group, qText(example.title), qText(examplePrefix) + qText(example.name));
        }
    }

    void addEntry(QMenu& menu, const QString& text, const QString& source) {
        // Queued, because opening a recent file replaces the entry that was clicked.
        connect(
            menu.addAction(withoutMnemonics(text)), &QAction::triggered, this,
            [this, source] { m_window.open(source); }, Qt::QueuedConnection);
    }

    MainWindow& m_window;
    QMenu* m_recentMenu = nullptr;
    QString m_remembered;
};

} // namespace

void chooseFileToOpen(MainWindow& window) {
    const QString file =
        QFileDialog::getOpenFileName(&window, MainWindow::tr("Open"), QFileInfo(recentFiles(window).value(0)).path(),
                                     MainWindow::tr("All that Tickscope opens (*.json *.png *.md *.zip level.dat *.mca "
                                                    "*.mcr *.schematic *.log);;All files (*)"));
    if (!file.isEmpty()) {
        window.open(file);
    }
}

QStringList recentFiles(const MainWindow& window) {
    return window.setting(recentKey).toStringList();
}

void rememberFile(MainWindow& window, const QString& source) {
    if (const QFileInfo file(source); file.exists()) {
        QStringList files = recentFiles(window);
        files.removeAll(file.absoluteFilePath());
        files.prepend(file.absoluteFilePath());
        window.setSetting(recentKey, files.mid(0, recentLimit));
    }
}

void addFileOpening(MainWindow& window) {
    new FileOpening(window);
}

} // namespace tickscope::ui
