#include "ui/report/dialog/report_preview.h"

#include "ui/report/dialog/sheet_view.h"
#include "ui/report/forms/markdown.h"
#include "ui/report/forms/report_forms.h"
#include "ui/report/sheet/moment_bands.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QStackedWidget>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

#include <numeric>

namespace tickscope::ui {
namespace {

Band pagesInARow(const PdfPages& pdf) {
    std::vector<Band> pages = pdf.pages();
    for (Band& page : pages) {
        page = onPlate(std::move(page), Qt::white, Theme::light().border);
    }
    return stacked(std::move(pages), 0);
}

/// Qt's own Markdown is cramped, and its tables have doubled lines.
void restyleMarkdown(QTextDocument& document, const QColor& line) {
    for (QTextBlock block = document.begin().next(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (cursor.currentTable() == nullptr && block.textList() == nullptr &&
            !format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setTopMargin(format.headingLevel() > 0 ? 16 : 8);
            format.setBottomMargin(4);
            cursor.setBlockFormat(format);
        }
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(line);
            format.setCellPadding(4);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
    }
}

} // namespace

ReportPreview::ReportPreview(QWidget* parent)
    : QWidget(parent), m_tools(new QButtonGroup(this)), m_hint(new ElidedLabel), m_length(plainLabel()),
      m_frame(new QSlider(Qt::Horizontal)), m_sheet(new SheetView), m_text(new QTextBrowser),
      m_views(new QStackedWidget) {
    auto* scroller = new QScrollArea;
    scroller->setAccessibleName(tr("Scrolling preview"));
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    scroller->setWidget(m_sheet);
    scroller->setFocusPolicy(Qt::NoFocus);
    m_text->setAccessibleName(tr("Preview of the text"));
    m_text->setOpenLinks(false);
    m_text->setFont(uiFont(14));
    m_text->document()->setDocumentMargin(20);
    m_views->addWidget(scroller);
    m_views->addWidget(m_text);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(createToolRow());
    column->addWidget(m_views, 1);

    connect(m_frame, &QSlider::valueChanged, this, &ReportPreview::scrubbed);
    connect(m_sheet, &SheetView::drawn, this, &ReportPreview::drawn);
    connect(m_sheet, &SheetView::clicked, this, [this](QPoint point) {
        const Spot spot = spotAt(m_sheet->sheet(), point);
        if (spot.part == nameOf(ReportPanel::Scene)) {
            emit sceneClicked(static_cast<std::size_t>(spot.column), point - rectOf(m_sheet->sheet(), spot).topLeft());
        }
    });
    connect(m_sheet, &SheetView::crossMoved, scroller,
            [scroller](QPoint point) { scroller->ensureVisible(point.x(), point.y(), 0, 120); });
    pickTool(Tool::Note);
}

QWidget* ReportPreview::createToolRow() {
    auto* tools = new QWidget;
    auto* row = new QHBoxLayout(tools);
    row->setContentsMargins({});
    for (int id = 0; const QString& name : {tr("&Note"), tr("&Arrow"), tr("&Box")}) {
        auto* button = new QToolButton;
        button->setText(name);
        button->setAccessibleName(QString(name).remove('&'));
        button->setCheckable(true);
        button->setMinimumWidth(60);
        m_tools->addButton(button, id++);
        row->addWidget(button);
    }
    connect(m_tools, &QButtonGroup::idClicked, this, [this](int id) {
        pickTool(static_cast<Tool>(id));
        m_sheet->setFocus();
    });
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    m_frame->setAccessibleName(tr("Step to preview"));
    m_frame->setFixedWidth(220);
    m_frame->hide();
    row->addSpacing(6);
    row->addWidget(m_hint, 1);
    m_length->setObjectName("length");
    row->addWidget(m_length);
    row->addWidget(m_frame);
    return tools;
}

void ReportPreview::pickTool(Tool tool) {
    const std::array<std::pair<std::optional<Mark::Shape>, QString>, 3> uses{
        {{std::nullopt, tr("Click a block or a badge to pin a note to it.")},
         {Mark::Shape::Arrow, tr("Drag from the arrow's tail to its tip. Or move the cross with the arrow keys, and "
                                 "press Enter at each end.")},
         {Mark::Shape::Box, tr("Drag around what matters. Or pick a panel with Page Down, and press Enter twice.")}}};
    const auto& [shape, hint] = uses.at(static_cast<std::size_t>(tool));
    m_tools->button(static_cast<int>(tool))->setChecked(true);
    m_sheet->setShape(shape);
    m_hint->setText(hint);
}

ReportPreview::Material ReportPreview::gather(const ReportRun::Aim& aim, ReportForm form, std::size_t frame) {
    ReportRun& run = aim.run;
    const ReportPlan& plan = aim.plan;
    Material material{plan, aim.isTurned, form, run.findingOf(plan), run.panelsOf(plan)};
    material.ahead = run.findingAhead(plan, material.finding);
    if (isSequence(form)) {
        const Sequence sequence = sequenceFor(run, plan, form);
        material.film = filmOf(run, plan, sequence);
        material.headline = material.film.headline;
        material.frame = std::min(frame, sequence.moments.size() - 1);
        material.stills = run.stillsAt(plan, sequence.moments[material.frame], sequenceShot(run, plan, sequence, form));
        if (form == ReportForm::Gif) {
            const std::vector<int> times = frameTimesOf(run, plan, sequence);
            material.milliseconds = std::accumulate(times.begin(), times.end(), 0);
        }
        return material;
    }
    material.stills = run.stills(plan);
    material.headline = headlineOf(run, plan, run.endsOf(plan)[1]);
    if (form == ReportForm::Markdown || form == ReportForm::Pdf) {
        material.account = accountOf(run, plan, material.stills);
    }
    return material;
}

std::size_t ReportPreview::frameWanted() const {
    return static_cast<std::size_t>(m_frame->value());
}

void ReportPreview::showFrame(const Material& material) {
    constexpr double millisecondsASecond = 1000;
    const std::size_t count = material.film.sequence.moments.size();
    pickTool(Tool::Note);
    m_frame->setMaximum(static_cast<int>(count) - 1);
    m_length->setText(tr("Plays for %1 s").arg(qRound(material.milliseconds / millisecondsASecond)));
    m_sheet->setSheet(frameSheet(material.film, material.frame, material.stills));
}

void ReportPreview::showReport(const Material& material) {
    const ReportForm form = material.form;
    const bool isText = form == ReportForm::Markdown;
    m_views->setCurrentIndex(isText ? 1 : 0);
    m_hint->parentWidget()->setVisible(!isText);
    m_frame->setVisible(isSequence(form));
    m_length->setVisible(form == ReportForm::Gif);
    for (const Tool tool : {Tool::Arrow, Tool::Box}) {
        m_tools->button(static_cast<int>(tool))->setEnabled(!isSequence(form));
    }
    if (isSequence(form)) {
        showFrame(material);
    } else if (isText) {
        const int scrolled = m_text->verticalScrollBar()->value();
        m_text->setMarkdown(issueMarkdown(material.account, material.stills, {}, {}));
        restyleMarkdown(*m_text->document(), Theme::of(palette()).border);
        m_text->verticalScrollBar()->setValue(scrolled);
    } else if (form == ReportForm::Pdf) {
        m_sheet->setSheet(pagesInARow(reportPages(material.account, material.plan, material.stills)));
    } else {
        m_sheet->setSheet(pictureSheet(material.headline, material.plan, material.stills));
    }
}

} // namespace tickscope::ui
