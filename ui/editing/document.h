#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <functional>

namespace tickscope::ui {

class Banner;
class MainWindow;
class SceneView;

/// The one way of saving, for scenarios and lessons: atomically, with the file's comments, and never over an outside
/// change or past unsaved changes without a question. Recovery keeps a copy of each of a window's documents.
class Document : public QObject {
    Q_OBJECT

public:
    /// `suffix` ends the names of its files, and `kind` names them in a file dialog.
    Document(MainWindow& window, QString suffix, QString kind);

    const QString& suffix() const { return m_suffix; }
    /// Both return whether it was written.
    bool save();
    bool saveAs();
    /// Offers to save changes first.
    bool mayDiscard();

    /// Its file as it was opened or last saved. Empty if it has none.
    const std::string& knownText() const { return m_known; }
    /// For recovered changes, which were made to that text, whatever the file holds now.
    void setKnownText(std::string text);

    /// A path, the name of something built in, or empty.
    virtual QString source() const = 0;
    virtual bool isModified() const = 0;
    /// Any thread may call it, for a text of the document as it is now that needs no other file.
    virtual std::function<std::string()> textToRecover() const = 0;
    /// Opens such a text as unsaved changes to `source` and calls `recovered`, unless the user refuses or it fails.
    virtual void recover(const QString& copy, const QString& source, const std::function<void()>& recovered) = 0;

signals:
    /// Also when it is saved.
    void changed();

protected:
    /// Where it offers to reload, and says that it has saved.
    void showOn(SceneView& scene);
    /// Takes the source's file as it is now for the one that the window holds.
    void follow();
    /// Cancelling is the default.
    bool confirm(const QString& question, const QString& verb);

    /// Completes "Save your changes to ...?".
    virtual QString label() const = 0;
    /// Whether that source is saved in place.
    virtual bool isOwnFile(const QString& source) const = 0;
    // These two throw InputError.
    virtual std::string textFor(const QString& path) const = 0;
    /// The text of that file as textFor would write it.
    virtual std::string rewritten(const std::string& text, const QString& path) const = 0;
    virtual void reloadFrom(const QString& path) = 0;
    virtual void noteSaved(const QString& path) = 0;

private:
    /// Empty if it has none.
    QString ownFile() const;
    bool write(const QString& path);
    void lookAtDisk();

    MainWindow& m_frame;
    QString m_suffix;
    QString m_kind;
    SceneView* m_scene = nullptr;
    Banner* m_offer = nullptr;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
    std::string m_known;
    /// Of the file's text as it was last looked at.
    std::size_t m_seen = 0;
};

} // namespace tickscope::ui
