#include "ui/report/dialog/annotation_list.h"

#include "ui/report/captured_lists.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace tickscope::ui {

AnnotationList::AnnotationList(QWidget* parent) : QWidget(parent), m_rows(new QVBoxLayout(this)) {
    m_rows->setContentsMargins({});
    m_rows->setSpacing(4);
}

bool AnnotationList::addNote(const Note& note) {
    constexpr int longestNote = 140;
    if (notes().size() >= maxReportNotes) {
        return false;
    }
    auto* text = new QLineEdit(note.text);
    text->setAccessibleName(tr("Note on %1").arg(pinText(note.pin)));
    text->setPlaceholderText(tr("Write the note"));
    text->setMaxLength(std::max(longestNote, static_cast<int>(note.text.size())));
    text->setCursorPosition(0);
    connect(text, &QLineEdit::textChanged, this, &AnnotationList::changed);
    addEntry(note, pinText(note.pin), text);
    labelNotes();
    if (isVisible()) {
        text->setFocus();
    }
    return true;
}

bool AnnotationList::addMark(const Mark& mark) {
    if (marks().size() >= maxReportNotes) {
        return false;
    }
    const std::optional<ReportPanel> panel = panelNamed(mark.to.part);
    const QString where = panel ? panelTitle(*panel) : tr("the sentence");
    addEntry(mark, (mark.shape == Mark::Shape::Arrow ? tr("Arrow to %1") : tr("Box on %1")).arg(where), nullptr);
    return true;
}

void AnnotationList::addEntry(const std::variant<Note, Mark>& what, const QString& label, QLineEdit* text) {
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
    remove->setFocusPolicy(Qt::TabFocus);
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
        if (const Note* note = std::get_if<Note>(&entry.what)) {
            notes.push_back({note->pin, entry.text->text(), note->side});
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

void AnnotationList::repin(const std::function<Pin(const Note&)>& newPin) {
    for (Entry& entry : m_entries) {
        if (Note* note = std::get_if<Note>(&entry.what)) {
            note->pin = newPin(*note);
        }
    }
    labelNotes();
}

void AnnotationList::setRunNames(const std::array<QString, 2>& names) {
    m_runNames = names;
    labelNotes();
}

void AnnotationList::labelNotes() {
    constexpr int longestName = 12;
    for (const Entry& entry : m_entries) {
        if (const Note* note = std::get_if<Note>(&entry.what)) {
            const QString run = m_runNames.at(static_cast<std::size_t>(note->side)).left(longestName);
            const bool isHidden = run.isEmpty() && note->side == ReportSide::Against;
            entry.name->setText(pinText(note->pin) + (isHidden        ? tr(", other run")
                                                      : run.isEmpty() ? run
                                                                      : tr(" in %1").arg(run)));
        }
    }
}

} // namespace tickscope::ui
