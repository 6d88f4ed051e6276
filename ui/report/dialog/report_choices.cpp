#include "ui/report/dialog/report_choices.h"

#include "ui/display_text.h"
#include "ui/editing/forms.h"
#include "ui/models/variations.h"
#include "ui/report/kept_comparison.h"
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
    "Plays the steps that lead to the fault, one after another.",
    "One file that steps with buttons and arrow keys in any browser."};

constexpr std::array gifSpeeds{slowestGifSpeed, 0.5, 1.0, 1.5, 2.0, fastestGifSpeed};

} // namespace

ReportChoices::ReportChoices(const Scenario& scenario, const ReportPlan& plan, QWidget* parent)
    : QWidget(parent), m_rows(nestedForm(this)), m_form(choiceBox(tr("Form"))), m_purpose(mutedLabel()),
      m_layout(choiceBox(tr("Shows"), {"", "", tr("Two versions")})), m_other(choiceBox(tr("Other step"))),
      m_against(choiceBox(tr("Beside"))), m_faulty(choiceBox(tr("Fault in"), {tr("As the findings tell"), "", ""})),
      m_steps(choiceBox(tr("Steps"), {tr("The key steps"), tr("Every step")})), m_speed(choiceBox(tr("Speed"))),
      m_camera(choiceBox(tr("Camera"), {tr("Fitted to the blocks"), tr("As in the window")})) {
    for (const char* name : formNames) {
        m_form->addItem(tr(name));
    }
    for (const double speed : gifSpeeds) {
        m_speed->addItem(tr("%1 ×").arg(speed), speed);
    }
    m_speed->setCurrentIndex(m_speed->findData(plan.speed));
    layOut();
    offerMoments(scenario, plan.to);
    offerRuns(scenario, plan.against);
    const Layout layout = plan.against ? Layout::Versions : plan.to && *plan.to != plan.at ? Layout::Two : Layout::One;
    m_layout->setCurrentIndex(static_cast<int>(layout));
    m_faulty->setCurrentIndex(plan.faulty ? 1 + static_cast<int>(*plan.faulty) : 0);
    for (const auto& [field, text] : {std::pair(m_title, plan.title), std::pair(m_summary, plan.summary),
                                      std::pair(m_expected, plan.expected), std::pair(m_actual, plan.actual)}) {
        field->setText(text);
        field->setCursorPosition(0);
    }
    showWhatApplies();
    for (QComboBox* box : findChildren<QComboBox*>()) {
        connect(box, &QComboBox::currentIndexChanged, this, [this] {
            showWhatApplies();
            emit changed();
        });
    }
}

void ReportChoices::layOut() {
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
    for (QComboBox* box : {m_against, m_faulty, m_steps, m_speed, m_camera}) {
        addFormRow(*m_rows, box->accessibleName(), box);
    }
    m_title = addTextRow(tr("Title"));
    m_summary = addTextRow(tr("Summary"));
    m_expected = addTextRow(tr("Expected"));
    m_actual = addTextRow(tr("Actual"));
}

QLineEdit* ReportChoices::addTextRow(const QString& label) {
    auto* field = new QLineEdit;
    field->setAccessibleName(label);
    addFormRow(*m_rows, label, field);
    connect(field, &QLineEdit::textChanged, this, &ReportChoices::changed);
    return field;
}

void ReportChoices::suggest(const Headline& headline) {
    for (const auto& [field, text, fallback] :
         {std::tuple(m_title, headline.title, QString()), std::tuple(m_summary, headline.summary, QString()),
          std::tuple(m_expected, headline.expected, tr("What should happen")),
          std::tuple(m_actual, headline.actual, tr("What happens"))}) {
        if (field->text().isEmpty()) {
            field->setPlaceholderText(text.isEmpty() ? fallback : text);
        }
    }
}

void ReportChoices::offerMoments(const Scenario& scenario, const std::optional<Place>& chosen) {
    m_at = scenario.cursor.value_or(Place{});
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
    if (chosen && std::ranges::count(m_places, *chosen) == 0) {
        offer(tr("As last time, in tick %1").arg(countText(chosen->tick)), *chosen);
    }
    m_other->addItem(tr("Somewhere else…"));
    if (chosen && *chosen != m_at) {
        m_other->setCurrentIndex(static_cast<int>(std::ranges::find(m_places, *chosen) - m_places.begin()));
    }
}

void ReportChoices::offerRuns(const Scenario& scenario, const std::optional<Variation>& chosen) {
    std::vector<Variation> variations = variationsOf(scenario);
    for (const Branch& branch : scenario.otherBranches) {
        variations.emplace_back(BranchName{branch.name});
    }
    if (chosen && std::ranges::count(variations, *chosen) == 0) {
        variations.push_back(*chosen);
    }
    for (const Variation& variation : variations) {
        if (const Variation own = ownChoiceFor(scenario, variation); own != variation) {
            m_variations.emplace_back(variation, variationLabel(own));
            m_against->addItem(variationLabel(variation));
            if (variation == chosen) {
                m_against->setCurrentIndex(m_against->count() - 1);
            }
        }
    }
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

std::array<QString, 2> ReportChoices::runNames() const {
    if (chosenLayout() != Layout::Versions) {
        return {};
    }
    return {m_variations.at(static_cast<std::size_t>(m_against->currentIndex())).second, m_against->currentText()};
}

void ReportChoices::showWhatApplies() {
    const bool steps = isSequence(form());
    const bool isPage = form() == ReportForm::Html;
    if (isPage && chosenLayout() == Layout::Versions) {
        m_layout->setCurrentIndex(0);
    }
    m_purpose->setText(tr(formPurposes.at(static_cast<std::size_t>(form()))));
    m_layout->setItemText(0, steps ? tr("This whole tick") : tr("This step"));
    m_layout->setItemText(1, steps ? tr("A range of steps") : tr("Before and after"));
    static_cast<QListView*>(m_layout->view())->setRowHidden(static_cast<int>(Layout::Versions), isPage);
    for (int entry = 0; const QString& name : runNames()) {
        m_faulty->setItemText(++entry, name);
    }
    m_rows->setRowVisible(m_other, chosenLayout() == Layout::Two);
    m_rows->setRowVisible(m_where, chosenLayout() == Layout::Two && m_other->currentIndex() == std::ssize(m_places));
    for (QComboBox* box : {m_against, m_faulty}) {
        m_rows->setRowVisible(box, chosenLayout() == Layout::Versions);
    }
    for (QComboBox* box : {m_steps, m_speed}) {
        m_rows->setRowVisible(box, form() == ReportForm::Gif);
    }
    m_rows->setRowVisible(m_summary, form() != ReportForm::Gif);
    m_rows->setRowVisible(m_camera, form() != ReportForm::Markdown);
}

QString ReportChoices::typedOtherStep() const {
    return m_rows->isRowVisible(m_where) ? m_where->text() : QString();
}

ReportPlan ReportChoices::plan() const {
    ReportPlan plan{.at = m_at,
                    .title = m_title->text(),
                    .summary = m_summary->text(),
                    .expected = m_expected->text(),
                    .actual = m_actual->text(),
                    .showsAllSteps = m_steps->currentIndex() == 1,
                    .speed = m_speed->currentData().toDouble()};
    if (chosenLayout() == Layout::Versions) {
        plan.against = m_variations.at(static_cast<std::size_t>(m_against->currentIndex())).first;
        if (m_faulty->currentIndex() != 0) {
            plan.faulty = static_cast<ReportSide>(m_faulty->currentIndex() - 1);
        }
    } else if (chosenLayout() == Layout::Two) {
        const auto chosen = static_cast<std::size_t>(m_other->currentIndex());
        plan.to = chosen < m_places.size() ? m_places[chosen] : m_at;
    }
    return plan;
}

} // namespace tickscope::ui
