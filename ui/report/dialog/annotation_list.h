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

    /// Its text takes the focus.
    void addNote(const Pin& pin);
    void addMark(const Mark& mark);
    std::vector<Note> notes() const;
    std::vector<Mark> marks() const;

    /// For when the TEs get other numbers: pins each note to what `newPin` makes of its pin.
    void repin(const std::function<Pin(const Pin&)>& newPin);

signals:
    void changed();

private:
    struct Entry {
        QWidget* row;
        QLabel* name;
        std::variant<Pin, Mark> what;
        /// Null for a mark.
        QLineEdit* text;
    };

    void addEntry(const std::variant<Pin, Mark>& what, const QString& label, QLineEdit* text);

    QVBoxLayout* m_rows;
    std::vector<Entry> m_entries;
};

} // namespace tickscope::ui
