#include "core/scenario/examples.h"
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

/// The ways to a scenario: the dialog, recent files, a drop and the examples.
class FileOpening : public QObject {
public:
    explicit FileOpening(MainWindow& window) : QObject(&window), m_window(window) {
        window.addCommand(
            {.menu = Menu::File, .text = tr("&Open…"), .keys = "Ctrl+O", .icon = "open", .worksOnPages = true},
            [this] { choose(); });
        m_recentMenu = window.menu(Menu::File).addMenu(tr("Open &recent"));
        listRecent();
        window.controller().watch(this, Changed::Status, [this] { remember(m_window.controller().source()); });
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
        if (file.isEmpty()) {
            return false;
        }
        drop.setDropAction(Qt::CopyAction);
        drop.accept();
        if (event->type() == QEvent::Drop) {
            // Later, so that the program that it came from is not kept waiting.
            QMetaObject::invokeMethod(this, [this, file] { m_window.open(file); }, Qt::QueuedConnection);
        }
        return true;
    }

private:
    QStringList recent() const { return m_window.setting(recentKey).toStringList(); }

    void choose() {
        const QString file = QFileDialog::getOpenFileName(
            &m_window, tr("Open"), QFileInfo(recent().value(0)).path(),
            tr("Scenarios, reports and saves (*.json *.png level.dat *.mca *.mcr *.schematic);;All files (*)"));
        if (!file.isEmpty()) {
            m_window.open(file);
        }
    }

    void remember(const QString& source) {
        if (std::exchange(m_remembered, source) == source || source.isEmpty() ||
            source.startsWith(qText(examplePrefix))) {
            return;
        }
        const QString path = QFileInfo(source).absoluteFilePath();
        QStringList files = recent();
        files.removeAll(path);
        files.prepend(path);
        m_window.setSetting(recentKey, files.mid(0, recentLimit));
        listRecent();
    }

    void listRecent() {
        m_recentMenu->clear();
        for (const QString& path : recent()) {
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

void addFileOpening(MainWindow& window) {
    new FileOpening(window);
}

} // namespace tickscope::ui
