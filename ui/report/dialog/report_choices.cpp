#include "ui/report/dialog/report_choices.h"

#include "ui/display_text.h"
#include "ui/editing/forms.h"
#include "ui/models/variations.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListView>

namespace tickscope::ui {
namespace {

constexpr std::array<const char*, reportSuffixes.size()> formNames{"Picture (PNG)",        "Issue text (Markdown)",
                                                                   "Text and files (zip)", "Document (PDF)",
                                                                   "Animation (GIF)",      "Stepping page (HTML)"};

constexpr std::array<const char*, reportSuffixes.size()> formPurposes{
    "To attach to an issue. Dropped on Tickscope, it replays.",
    "To paste into a GitHub issue: symptom, versions, steps to reproduce and the lists.",
    "The issue text, the picture, the scenario and its trace.",
    "The issue text and the picture, to print or mail.",
    "Plays the steps one after another.",
    "One file that steps with buttons and arrow keys in any browser."};

} // namespace

ReportChoices::ReportChoices(QWidget* parent)
    : QWidget(parent), m_rows(nestedForm(this)), m_form(choiceBox(tr("Form"))), m_purpose(mutedLabel()),
      m_layout(choiceBox(tr("Shows"), {"", "", tr("Two versions")})), m_other(choiceBox(tr("Other step"))),
      m_against(choiceBox(tr("Beside"))),
      m_camera(choiceBox(tr("Camera"), {tr("Fitted to the blocks"), tr("As in the window")})) {
    for (const char* name : formNames) {
        m_form->addItem(tr(name));
    }
    m_purpose->setWordWrap(true);
    m_purpose->setAlignment(Qt::AlignTop);
    m_purpose->setFixedHeight(2 * m_purpose->fontMetrics().lineSpacing() + 8);
    addFormRow(*m_rows, tr("Form"), m_form);
    m_rows->addRow(m_purpose);
    for (QComboBox* box : {m_layout, m_other}) {
        addFormRow(*m_rows, box->accessibleName(), box);
    }
    m_where = addTextRow(tr("Where"));
    m_where->setPlaceholderText(tr("3, 3:player, line:40, finding:orphan"));
    for (QComboBox* box : {m_against, m_camera}) {
        addFormRow(*m_rows, box->accessibleName(), box);
    }
    m_title = addTextRow(tr("Title"));
    m_summary = addTextRow(tr("Summary"));
    m_expected = addTextRow(tr("Expected"));
    m_expected->setPlaceholderText(tr("What should happen"));
    for (QComboBox* box : {m_form, m_layout, m_other, m_against, m_camera}) {
        connect(box, &QComboBox::currentIndexChanged, this, [this] {
            showWhatApplies();
            emit changed();
        });
    }
}

QLineEdit* ReportChoices::addTextRow(const QString& label) {
    auto* field = new QLineEdit;
    field->setAccessibleName(label);
    addFormRow(*m_rows, label, field);
    connect(field, &QLineEdit::textChanged, this, &ReportChoices::changed);
    return field;
}

void ReportChoices::offerFor(const Scenario& scenario) {
    m_at = scenario.cursor.value_or(Place{});
    m_title->setPlaceholderText(qText(scenario.title).simplified());
    m_summary->setPlaceholderText(qText(scenario.description).simplified());

    m_places.clear();
    m_other->clear();
    const auto offer = [this](const QString& name, const Place& place) {
        if (place != m_at) {
            m_places.push_back(place);
            m_other->addItem(name);
        }
    };
    offer(tr("The start of this tick"), {.tick = m_at.tick});
    if (m_at.phase) {
        offer(tr("The start of this sub-phase"), {.tick = m_at.tick, .phase = m_at.phase});
    }
    offer(tr("The end of this tick"), {.tick = m_at.tick, .atEnd = true});
    offer(tr("The start of the run"), {});
    offer(tr("The end of the run"), {.tick = scenario.ticks, .atEnd = true});
    for (const Bookmark& bookmark : scenario.bookmarks) {
        offer(tr("Bookmark: %1").arg(qText(bookmark.name).simplified()), bookmark.place);
    }
    m_other->addItem(tr("Somewhere else…"));

    m_variations = variationsOf(scenario);
    for (const Variation& own :
         std::initializer_list<Variation>{scenario.settings.version, scenario.settings.order, scenario.settings.java,
                                          ProtocolName{scenario.sync.protocol}}) {
        std::erase(m_variations, own);
    }
    m_against->clear();
    for (const Variation& variation : m_variations) {
        m_against->addItem(variationLabel(variation));
    }
    showWhatApplies();
}

ReportForm ReportChoices::form() const {
    return static_cast<ReportForm>(m_form->currentIndex());
}

ReportChoices::Layout ReportChoices::chosenLayout() const {
    return static_cast<Layout>(m_layout->currentIndex());
}

bool ReportChoices::usesWindowCamera() const {
    return m_camera->currentIndex() == 1;
}

void ReportChoices::showWhatApplies() {
    const bool steps = isSequence(form());
    if (steps && chosenLayout() == Layout::Versions) {
        m_layout->setCurrentIndex(0);
    }
    m_purpose->setText(tr(formPurposes.at(static_cast<std::size_t>(form()))));
    m_layout->setItemText(0, steps ? tr("This whole tick") : tr("This step"));
    m_layout->setItemText(1, steps ? tr("A range of steps") : tr("Before and after"));
    static_cast<QListView*>(m_layout->view())->setRowHidden(static_cast<int>(Layout::Versions), steps);
    m_rows->setRowVisible(m_other, chosenLayout() == Layout::Two);
    m_rows->setRowVisible(m_where, chosenLayout() == Layout::Two && m_other->currentIndex() == std::ssize(m_places));
    m_rows->setRowVisible(m_against, chosenLayout() == Layout::Versions);
    m_rows->setRowVisible(m_camera, form() != ReportForm::Markdown);
    m_rows->setRowVisible(m_expected, !steps && form() != ReportForm::Png);
}

QString ReportChoices::typedOtherStep() const {
    return m_rows->isRowVisible(m_where) ? m_where->text() : QString();
}

ReportPlan ReportChoices::plan() const {
    ReportPlan plan{.at = m_at, .title = m_title->text(), .summary = m_summary->text(), .expected = m_expected->text()};
    if (chosenLayout() == Layout::Versions) {
        plan.against = m_variations.at(static_cast<std::size_t>(m_against->currentIndex()));
    } else if (chosenLayout() == Layout::Two) {
        const auto chosen = static_cast<std::size_t>(m_other->currentIndex());
        plan.to = chosen < m_places.size() ? m_places[chosen] : m_at;
    }
    return plan;
}

} // namespace tickscope::ui
