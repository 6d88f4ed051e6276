#include "ui/saves/save_panel.h"

#include "ui/display_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/row_list.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabBar>
#include <QVBoxLayout>

namespace tickscope::ui {
namespace {

QStringList listingNames() {
    return {SavePanel::tr("Findings"), SavePanel::tr("TEs"), SavePanel::tr("Entities"), SavePanel::tr("Warnings")};
}

QWidget* buttonsFor(const QList<QAction*>& actions) {
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(6, 4, 6, 4);
    row->setSpacing(4);
    for (QAction* action : actions) {
        auto* button = new QPushButton(action->iconText());
        button->setFont(uiFont(12));
        button->setToolTip(action->toolTip());
        button->setMinimumWidth(60);
        button->setEnabled(action->isEnabled());
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
        QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        row->addWidget(button);
    }
    return bar;
}

} // namespace

SavePanel::SavePanel(Controller& controller, SaveSession& session, const QList<QAction*>& actions, QWidget* parent)
    : Panel(tr("Save"), parent), m_session(session), m_model(new SaveListModel(controller, session)),
      m_search(new QLineEdit), m_tabs(new QTabBar), m_answerBar(new QWidget), m_heading(new ElidedLabel),
      m_story(new QPlainTextEdit) {
    auto* list = new RowList(*m_model, RowList::tallRowHeight);
    m_model->setParent(list);
    list->setAccessibleName(tr("What the save holds"));
    m_story->setAccessibleName(tr("The row in full"));
    m_story->setReadOnly(true);
    m_story->setFont(uiFont(12));
    m_story->setFrameShape(QFrame::NoFrame);
    m_story->document()->setDocumentMargin(8);
    m_story->viewport()->setBackgroundRole(QPalette::Window);
    m_story->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_story->setMaximumHeight(220);

    addContent(createTop(), 0);
    addContent(list, 1);
    addContent(m_story, 1);
    addContent(buttonsFor(actions), 0);
    setFocusProxy(list);

    connectSearch();
    connect(m_tabs, &QTabBar::currentChanged, this, [this, list](int index) {
        m_model->setListing(static_cast<SaveListing>(index));
        list->scrollToTop();
    });
    connect(m_model, &RowModel::refreshed, this, &SavePanel::showRows);
    connect(&session, &SaveSession::surveyChanged, this, &SavePanel::showSurvey);
    connect(&session, &SaveSession::saveChanged, this, &SavePanel::clearSearch);
    showRows();
}

QWidget* SavePanel::createTop() {
    m_search->setPlaceholderText(tr("Find: lever, chest diamond, creeper"));
    m_search->setAccessibleName(tr("Search the save"));
    m_search->setClearButtonEnabled(true);
    m_search->setFont(uiFont(12));

    for (const QString& name : listingNames()) {
        m_tabs->addTab(name);
    }
    m_tabs->setFont(uiFont(12));
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setElideMode(Qt::ElideRight);

    m_heading->setObjectName("answer");
    m_heading->setFont(uiFont(12, QFont::DemiBold));
    QToolButton* close = iconButton("close", tr("Back to the findings, TEs and entities"));
    connect(close, &QToolButton::clicked, this, &SavePanel::clearSearch);
    auto* row = new QHBoxLayout(m_answerBar);
    row->setContentsMargins(2, 0, 0, 0);
    row->addWidget(m_heading, 1);
    row->addWidget(close);

    auto* top = new QWidget;
    auto* column = new QVBoxLayout(top);
    column->setContentsMargins(6, 4, 6, 2);
    column->setSpacing(4);
    column->addWidget(m_search);
    column->addWidget(m_tabs);
    column->addWidget(m_answerBar);
    return top;
}

void SavePanel::connectSearch() {
    constexpr int typingPauseMs = 300;
    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(typingPauseMs);
    const auto search = [this, pause] {
        pause->stop();
        m_session.inquiry().find(m_search->text());
    };
    connect(m_search, &QLineEdit::textChanged, this, [this, pause](const QString& text) {
        if (text.trimmed().isEmpty()) {
            pause->stop();
            m_session.inquiry().close();
        } else {
            pause->start();
        }
    });
    connect(pause, &QTimer::timeout, this, search);
    connect(m_search, &QLineEdit::returnPressed, this, [this, search, pause] {
        if (pause->isActive() || (!m_session.inquiry().isOpen() && !m_search->text().trimmed().isEmpty())) {
            search();
        }
    });
}

void SavePanel::showSurvey() {
    const SurveyResult& result = m_session.result();
    const std::array<std::uint64_t, 4> counts{result.faultCount(), result.tes.size(), result.entities.size(),
                                              m_session.warnings().size()};
    for (int index = 0; const QString& name : listingNames()) {
        const auto count = static_cast<qint64>(counts.at(static_cast<std::size_t>(index)));
        m_tabs->setTabText(index++, count == 0 ? name : name + ' ' + countText(count));
    }
    m_tabs->setTabVisible(static_cast<int>(SaveListing::Warnings), counts.back() != 0);
    if (!m_session.percentRead()) {
        m_tabs->setCurrentIndex(static_cast<int>(counts.front() != 0 ? SaveListing::Findings : SaveListing::Tes));
    }
}

void SavePanel::showRows() {
    const Inquiry& inquiry = m_session.inquiry();
    setCaption(m_model->summary().caption);
    m_tabs->setVisible(!inquiry.isOpen());
    m_answerBar->setVisible(inquiry.isOpen());
    m_heading->setText(inquiry.answer().heading);
    const QString story = m_model->story();
    if (story != m_story->toPlainText()) {
        m_story->setPlainText(story);
    }
    constexpr int roomForStory = 320;
    m_story->setVisible(!story.isEmpty() && height() >= roomForStory);
}

void SavePanel::resizeEvent(QResizeEvent* event) {
    Panel::resizeEvent(event);
    showRows();
}

void SavePanel::showListing(SaveListing listing) {
    clearSearch();
    m_tabs->setCurrentIndex(static_cast<int>(listing));
}

void SavePanel::focusSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

void SavePanel::clearSearch() {
    m_search->clear();
    m_session.inquiry().close();
}

} // namespace tickscope::ui
