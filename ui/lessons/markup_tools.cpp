#include "ui/lessons/markup_tools.h"

#include "core/lesson/glossary.h"
#include "ui/display_text.h"
#include "ui/lessons/markup.h"

#include <QHBoxLayout>
#include <QInputDialog>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QTextBlock>
#include <QToolButton>

namespace tickscope::ui {
namespace {

/// With nothing selected, it writes `standIn`, and selects that.
void wrapSelection(QPlainTextEdit& text, const QString& before, const QString& after, const QString& standIn) {
    QTextCursor cursor = text.textCursor();
    const QString selected = cursor.selectedText();
    const QString words = selected.trimmed().isEmpty() ? standIn : selected.trimmed();
    const QString opening = selected.left(std::max<qsizetype>(selected.indexOf(words), 0)) + before;
    const auto start = static_cast<int>(cursor.selectionStart() + opening.size());
    cursor.insertText(opening + words + after + (selected.endsWith(' ') ? " " : ""));
    cursor.setPosition(start);
    cursor.setPosition(start + static_cast<int>(words.size()), QTextCursor::KeepAnchor);
    text.setTextCursor(cursor);
}

void makeList(QPlainTextEdit& text) {
    QTextCursor cursor = text.textCursor();
    const int last = text.document()->findBlock(cursor.selectionEnd()).blockNumber();
    for (QTextBlock block = text.document()->findBlock(cursor.selectionStart());
         block.isValid() && block.blockNumber() <= last; block = block.next()) {
        if (!block.text().startsWith("- ")) {
            cursor.setPosition(block.position());
            cursor.insertText("- ");
        }
    }
}

/// Enter goes on with a list, and on an empty item ends it.
class ListContinuer : public QObject {
public:
    explicit ListContinuer(QPlainTextEdit& text) : QObject(&text), m_text(text) { text.installEventFilter(this); }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent&>(*event).key() : 0;
        if (key != Qt::Key_Return && key != Qt::Key_Enter) {
            return false;
        }
        QTextCursor cursor = m_text.textCursor();
        const QString line = cursor.block().text();
        if (line == "- ") {
            cursor.select(QTextCursor::LineUnderCursor);
            cursor.insertText("\n");
        } else if (line.startsWith("- ")) {
            cursor.insertText("\n- ");
        }
        return line.startsWith("- ");
    }

private:
    QPlainTextEdit& m_text;
};

/// With choices, one of those.
void askFor(QPlainTextEdit& text, const QString& label, const QString& initial, const QStringList& choices,
            const std::function<void(const QString&)>& use) {
    auto* dialog = new QInputDialog(&text);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(choices.isEmpty() ? QObject::tr("Link") : QObject::tr("Term"));
    dialog->setLabelText(label);
    if (!choices.isEmpty()) {
        dialog->setComboBoxItems(choices);
    }
    dialog->setTextValue(initial);
    QObject::connect(dialog, &QInputDialog::textValueSelected, &text, use);
    dialog->open();
    dialog->resize(420, dialog->height());
}

void linkToWeb(QPlainTextEdit& text) {
    askFor(text, QObject::tr("Address"), "https://", {}, [&text](const QString& typed) {
        const QString address =
            QUrl::fromUserInput(typed.trimmed()).toString(QUrl::FullyEncoded).replace('(', "%28").replace(')', "%29");
        wrapSelection(text, "[", "](" + address + ')', QObject::tr("this page"));
    });
}

void linkToTerm(QPlainTextEdit& text) {
    QStringList terms;
    std::ranges::transform(glossary(), std::back_inserter(terms),
                           [](const GlossaryEntry& entry) { return qText(entry.term); });
    const GlossaryEntry* selected = lookUpTerm(text.textCursor().selectedText().toStdString());
    askFor(text, QObject::tr("Term of the glossary"), selected != nullptr ? qText(selected->term) : terms.first(),
           terms, [&text, selected](const QString& term) {
               const bool namesItself =
                   !text.textCursor().hasSelection() || (selected != nullptr && qText(selected->term) == term);
               wrapSelection(text, "[", namesItself ? QString("]") : "](" + (termScheme + term) + ')', term);
           });
}

} // namespace

QWidget* makeMarkupTools(QPlainTextEdit& text) {
    new ListContinuer(text);
    auto* tools = new QWidget;
    auto* row = new QHBoxLayout(tools);
    row->setContentsMargins({});
    row->setSpacing(0);
    const auto add = [&](const QString& label, const QString& name, const QFont& font,
                         const std::function<void()>& run) {
        auto* button = new QToolButton;
        button->setText(label);
        button->setAccessibleName(name);
        button->setToolTip(name);
        button->setFont(font);
        button->setAutoRaise(true);
        button->setFixedHeight(22);
        QObject::connect(button, &QToolButton::clicked, &text, [&text, run] {
            text.setFocus();
            run();
        });
        row->addWidget(button);
    };
    QFont italic = uiFont(12);
    italic.setItalic(true);
    add(QObject::tr("Bold"), QObject::tr("Make it bold"), uiFont(12, QFont::Bold),
        [&text] { wrapSelection(text, "**", "**", QObject::tr("words")); });
    add(QObject::tr("Italic"), QObject::tr("Make it italic"), italic,
        [&text] { wrapSelection(text, "*", "*", QObject::tr("words")); });
    add(QObject::tr("Code"), QObject::tr("Make it code"), codeFont(12),
        [&text] { wrapSelection(text, "`", "`", QObject::tr("code")); });
    add(QObject::tr("List"), QObject::tr("Make these lines a list"), uiFont(12), [&text] { makeList(text); });
    add(QObject::tr("Link"), QObject::tr("Link to a web page"), uiFont(12), [&text] { linkToWeb(text); });
    add(QObject::tr("Term"), QObject::tr("Link to the glossary"), uiFont(12), [&text] { linkToTerm(text); });
    row->addStretch(1);
    return tools;
}

} // namespace tickscope::ui
