#pragma once

#include "ui/report/forms/report_run.h"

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
    explicit ReportChoices(QWidget* parent = nullptr);

    /// Offers the moments and the runs that can stand beside the scenario's cursor.
    void offerFor(const Scenario& scenario);

    ReportForm form() const;
    /// All but the notes, the marks, the camera, what is carried, and an other step that was typed.
    ReportPlan plan() const;
    /// See seekWhere. Empty if none was.
    QString typedOtherStep() const;
    bool usesWindowCamera() const;

signals:
    void changed();

private:
    enum class Layout : std::uint8_t { One, Two, Versions };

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
    QComboBox* m_camera;
    QLineEdit* m_title = nullptr;
    QLineEdit* m_summary = nullptr;
    QLineEdit* m_expected = nullptr;

    Place m_at;
    /// Those of the entries of m_other, but for its last, which is typed.
    std::vector<Place> m_places;
    std::vector<Variation> m_variations;
};

} // namespace tickscope::ui
