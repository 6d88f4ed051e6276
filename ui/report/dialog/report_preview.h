#pragma once

#include "ui/report/forms/report_sheets.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QSlider;
class QStackedWidget;
class QTextBrowser;

namespace tickscope::ui {

class SheetView;

/// A report as it will look, with the tools to annotate it.
class ReportPreview : public QWidget {
    Q_OBJECT

public:
    explicit ReportPreview(QWidget* parent = nullptr);

    /// What it needs of the run.
    struct Material {
        /// As seen from the run that has the fault.
        ReportPlan plan;
        bool isTurned = false;
        ReportForm form = ReportForm::Png;
        std::optional<Finding> finding;
        ReportPanels panels;
        Headline headline;
        /// Of a sequence, only the step that shows.
        Stills stills;
        Account account;
        Film film;
        std::size_t frame = 0;
        /// How long a GIF plays.
        int milliseconds = 0;
        /// See ReportRun::findingAhead.
        std::optional<Finding> ahead;
    };
    /// A job's work. Throws what the run throws.
    static Material gather(const ReportRun::Aim& aim, ReportForm form, std::size_t frame);
    /// Which step of a sequence the user wants to see.
    std::size_t frameWanted() const;
    void showReport(const Material& material);

signals:
    /// A click with the note tool, at a point of one of the sheet's 3D views.
    void sceneClicked(std::size_t column, QPoint point);
    void drawn(const tickscope::Mark& mark);
    /// Another step of a sequence is wanted.
    void scrubbed();

private:
    enum class Tool : std::uint8_t { Note, Arrow, Box };

    QWidget* createToolRow();
    void pickTool(Tool tool);
    void showFrame(const Material& material);

    QButtonGroup* m_tools;
    QLabel* m_hint;
    QLabel* m_length;
    QSlider* m_frame;
    SheetView* m_sheet;
    QTextBrowser* m_text;
    QStackedWidget* m_views;
};

} // namespace tickscope::ui
