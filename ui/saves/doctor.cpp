#include "ui/saves/doctor.h"

#include "core/storage/files/file_kinds.h"
#include "core/support/naming_file.h"
#include "core/support/text.h"
#include "ui/display_text.h"
#include "ui/editing/forms.h"
#include "ui/main_window.h"
#include "ui/saves/repair_dialog.h"
#include "ui/saves/save_session.h"

#include <QAction>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace tickscope::ui {
namespace {

bool isLogFile(const QString& path) {
    return QRegularExpression(R"(\.(log(\.\d+)?|txt)$)", QRegularExpression::CaseInsensitiveOption)
        .match(path)
        .hasMatch();
}

} // namespace

Doctor::Doctor(MainWindow& window, SaveSession& session) : QObject(&window), m_window(window), m_session(session) {
    const auto add = [&](const Command& command, const QString& label, const QString& help,
                         const std::function<void()>& run) {
        QAction* action = window.addCommand(command, run);
        action->setIconText(label);
        action->setToolTip(help);
        m_actions << action;
    };
    window.menu(Menu::Tools).addSeparator();
    add({Menu::Tools, tr("&Repair the world…"), "Z, R"}, tr("Repair…"),
        tr("See the fixes, and write a mended copy of the world"), [this] { openRepairDialog(m_window, m_session); });
    add({Menu::Tools, tr("Explain a crash &log…"), "Z, X"}, tr("Crash log…"),
        tr("Paste a server's log, to list the findings that would cause it"), [this] { askForLog(); });
    add({Menu::Tools, tr("Compare the world with a &backup…"), "Z, P"}, tr("Backup…"),
        tr("List the blocks and TEs that differ in an earlier copy"), [this] {
            if (const QString backup = chooseBackup(m_window, m_session); !backup.isEmpty()) {
                emit asking();
                m_session.inquiry().compareWith(backup);
            }
        });
    window.menu(Menu::Tools).addSeparator();
    window.addOpener([this](const QString& source) -> Finish {
        if (!isLogFile(source)) {
            return nullptr;
        }
        const std::string path = source.toStdString();
        const std::string text = readLog(path);
        // A scenario or a lesson may have been saved as text.
        if (trimmed(text).starts_with('{')) {
            return nullptr;
        }
        return [this, log = namingFile(path, [&] { return CrashLog(text); })] { explain(log); };
    });
    window.installEventFilter(this);
    connect(&session, &SaveSession::saveChanged, this, &Doctor::enableActions);
    enableActions();
}

void Doctor::enableActions() {
    const Save* save = m_session.save();
    for (QAction* action : m_actions) {
        action->setEnabled(save != nullptr && (action != m_actions.front() || !save->root.empty()));
    }
}

void Doctor::explain(const CrashLog& log) {
    if (m_session.save() == nullptr) {
        m_window.showError(tr("This is a server's log. Open that server's world first, and then the log."));
        return;
    }
    emit asking();
    m_session.inquiry().explain(log);
}

void Doctor::askForLog() {
    auto* dialog = new FormDialog(m_window, tr("Explain a crash log"), tr("Find the causes"));
    auto* text = new QPlainTextEdit;
    text->setAccessibleName(tr("The server's log"));
    text->setPlaceholderText(tr("Paste the server's log here, with the lines that start with “java.lang.” and “at”."));
    text->setFont(codeFont());
    text->setLineWrapMode(QPlainTextEdit::NoWrap);
    text->setTabChangesFocus(true);
    text->setMinimumSize(720, 280);
    if (const QString copied = QGuiApplication::clipboard()->text(); isServerLog(copied.toStdString())) {
        text->setPlainText(copied);
    }
    dialog->addRow(text);
    auto* choose = new QPushButton(tr("&Open server.log instead…"));
    choose->setAutoDefault(false);
    choose->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(choose, &QPushButton::clicked, dialog, [this, dialog] {
        const QString folder = qText(m_session.save()->root.string());
        if (const QString file =
                QFileDialog::getOpenFileName(dialog, tr("The server's log"), folder, tr("Logs (*.log *.log.* *.txt)"));
            !file.isEmpty()) {
            dialog->reject();
            m_window.open(file);
        }
    });
    dialog->addRow(choose);
    dialog->ask([this, text] { explain(CrashLog(text->toPlainText().toStdString())); });
}

bool Doctor::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) {
        return false;
    }
    auto& drop = static_cast<QDropEvent&>(*event);
    const std::string text = drop.mimeData()->hasUrls() ? std::string() : drop.mimeData()->text().toStdString();
    if (!isServerLog(text)) {
        return false;
    }
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    if (event->type() == QEvent::Drop) {
        m_window.runJob(tr("Reading the log"), [this, text](const JobLink& /*link*/) {
            return [this, log = namingFile("The log", [&] { return CrashLog(text); })] { explain(log); };
        });
    }
    return true;
}

} // namespace tickscope::ui
