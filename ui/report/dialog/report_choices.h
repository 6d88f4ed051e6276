#pragma once

#include "ui/report/forms/headline.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace tickscope::ui {

/// The fields that choose a report's form, its moments and its words.
class ReportChoices : public QWidget {
    Q_OBJECT

public:
    /// The fields start as the plan has them.
    ReportChoices(const Scenario& scenario, const ReportPlan& plan, QWidget* parent = nullptr);

    /// Offers the moments that can stand beside the scenario's cursor, with `chosen` among them.
    void offerMoments(const Scenario& scenario, const std::optional<Place>& chosen = {});
    /// Shows in the empty fields what the report says in their place.
    void suggest(const Headline& headline);

    ReportForm form() const;
    /// All but the notes, the marks, the panels, the camera, what is carried, and an other step that was typed.
    ReportPlan plan() const;
    /// See seekWhere. Empty if none was.
    QString typedOtherStep() const;
    bool usesWindowCamera() const;
    /// By ReportSide. Empty unless two runs show.
    std::array<QString, 2> runNames() const;

signals:
    void changed();

private:
    enum class Layout : std::uint8_t { One, Two, Versions };

    void layOut();
    void offerRuns(const Scenario& scenario, const std::optional<Variation>& chosen);
    Layout chosenLayout() const;
    void showWhatApplies();
    QLineEdit* addTextRow(const QString& label);

    QFormLayout* m_rows;
    QComboBox* m_form;
    QLabel* m_purpose;
    QComboBox* m_layout;
    QComboBox* m_other;
    QLineEdit* m_where = nullptr;
    QComboBox* m_against;
    QComboBox* m_faulty;
    QComboBox* m_steps;
    QComboBox* m_speed;
    QComboBox* m_camera;
    QLineEdit* m_title = nullptr;
    QLineEdit* m_summary = nullptr;
    QLineEdit* m_expected = nullptr;
    QLineEdit* m_actual = nullptr;

    Place m_at;
    /// Those of the entries of m_other, but for its last, which is typed.
    std::vector<Place> m_places;
    /// Those of the entries of m_against, each with the name of the scenario's own run beside it.
    std::vector<std::pair<Variation, QString>> m_variations;
};

} // namespace tickscope::ui
