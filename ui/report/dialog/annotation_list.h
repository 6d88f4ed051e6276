#pragma once

#include "ui/report/notes.h"
#include "ui/report/sheet/marks.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QVBoxLayout;

namespace tickscope::ui {

/// A report's notes, arrows and boxes, each in a row where it can be worded or removed.
class AnnotationList : public QWidget {
    Q_OBJECT

public:
    explicit AnnotationList(QWidget* parent = nullptr);

    /// These return false if the list has as many as a report can. A new note's text then takes the focus.
    bool addNote(const Note& note);
    bool addMark(const Mark& mark);
    std::vector<Note> notes() const;
    std::vector<Mark> marks() const;

    /// For when the TEs get other numbers: pins each note to what `newPin` makes of it.
    void repin(const std::function<Pin(const Note&)>& newPin);
    /// By ReportSide, to tell which run a note is on. Empty while only one shows.
    void setRunNames(const std::array<QString, 2>& names);

signals:
    void changed();

private:
    struct Entry {
        QWidget* row;
        QLabel* name;
        std::variant<Note, Mark> what;
        /// Null for a mark.
        QLineEdit* text;
    };

    void addEntry(const std::variant<Note, Mark>& what, const QString& label, QLineEdit* text);
    void labelNotes();

    QVBoxLayout* m_rows;
    std::vector<Entry> m_entries;
    std::array<QString, 2> m_runNames;
};

} // namespace tickscope::ui
