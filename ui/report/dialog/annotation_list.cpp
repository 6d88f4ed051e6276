#include "ui/report/dialog/annotation_list.h"

#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace tickscope::ui {

AnnotationList::AnnotationList(QWidget* parent) : QWidget(parent), m_rows(new QVBoxLayout(this)) {
    m_rows->setContentsMargins({});
    m_rows->setSpacing(4);
}

void AnnotationList::addNote(const Pin& pin) {
    constexpr int longestNote = 140;
    auto* text = new QLineEdit;
    text->setAccessibleName(tr("Note on %1").arg(pinText(pin)));
    text->setPlaceholderText(tr("Write the note"));
    text->setMaxLength(longestNote);
    connect(text, &QLineEdit::textChanged, this, &AnnotationList::changed);
    addEntry(pin, pinText(pin), text);
    text->setFocus();
}

void AnnotationList::addMark(const Mark& mark) {
    addEntry(mark, mark.shape == Mark::Shape::Arrow ? tr("Arrow") : tr("Box"), nullptr);
}

void AnnotationList::addEntry(const std::variant<Pin, Mark>& what, const QString& label, QLineEdit* text) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    QLabel* name = plainLabel(label);
    name->setMinimumWidth(84);
    layout->addWidget(name, text != nullptr ? 0 : 1);
    if (text != nullptr) {
        layout->addWidget(text, 1);
    }
    QToolButton* remove = iconButton("close", tr("Remove %1").arg(label));
    layout->addWidget(remove);
    connect(remove, &QToolButton::clicked, this, [this, row] {
        std::erase_if(m_entries, [row](const Entry& entry) { return entry.row == row; });
        row->hide();
        row->deleteLater();
        emit changed();
    });
    m_rows->addWidget(row);
    row->show();
    m_entries.push_back({row, name, what, text});
    emit changed();
}

std::vector<Note> AnnotationList::notes() const {
    std::vector<Note> notes;
    for (const Entry& entry : m_entries) {
        if (const Pin* pin = std::get_if<Pin>(&entry.what)) {
            notes.push_back({*pin, entry.text->text()});
        }
    }
    return notes;
}

std::vector<Mark> AnnotationList::marks() const {
    std::vector<Mark> marks;
    for (const Entry& entry : m_entries) {
        if (const Mark* mark = std::get_if<Mark>(&entry.what)) {
            marks.push_back(*mark);
        }
    }
    return marks;
}

void AnnotationList::repin(const std::function<Pin(const Pin&)>& newPin) {
    for (Entry& entry : m_entries) {
        if (Pin* pin = std::get_if<Pin>(&entry.what)) {
            *pin = newPin(*pin);
            entry.name->setText(pinText(*pin));
        }
    }
}

} // namespace tickscope::ui
