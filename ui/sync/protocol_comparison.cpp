#include "ui/display_text.h"
#include "ui/main_window.h"
#include "ui/models/sync_at_cursor.h"
#include "ui/panels/scene_view.h"
#include "ui/sync/sync_feature.h"
#include "ui/sync/text_table.h"
#include "ui/sync/traffic_plot.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/row_list.h"

#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QPushButton>

namespace tickscope::ui {
namespace {

TextTable::Cell numberCell(const QString& text) {
    return {.text = text, .alignment = Qt::AlignRight};
}

TextTable::Cell findingsCell(const SyncTotals& totals) {
    QStringList kinds;
    for (std::size_t kind = 0; kind < totals.findings.size(); ++kind) {
        if (totals.findings[kind] != 0) {
            kinds << countText(totals.findings[kind]) + ' ' + qText(findingKindNames[kind]);
        }
    }
    return kinds.isEmpty() ? TextTable::Cell{QDialog::tr("none"), TextTable::Tone::Muted}
                           : TextTable::Cell{kinds.join(", ")};
}

/// Runs the whole scenario under each protocol, and fills the table as it goes.
class ProtocolComparison : public QDialog {
public:
    explicit ProtocolComparison(MainWindow& window)
        : QDialog(&window), m_scenario(window.controller().scenario()), m_table(new TextTable(tr("Protocols"))),
          m_plot(new TrafficPlot(TrafficPlot::Kind::Totals)), m_status(new ElidedLabel) {
        setWindowTitle(tr("Compare TARDIS protocols"));
        setAttribute(Qt::WA_DeleteOnClose);
        m_protocols.assign(protocolNames.begin(), protocolNames.end());
        if (std::ranges::count(m_protocols, m_scenario.sync.protocol) == 0) {
            m_protocols.push_back(m_scenario.sync.protocol);
        }
        layOut(window.controller());
        resizeWithinScreen(*this, {880, 690});
        connect(m_table, &QTableWidget::currentCellChanged, m_plot, &TrafficPlot::setEmphasis);
        connect(&m_job, &Job::progressed, this, [this] { m_status->setText(m_job.progress()); });
        runNextProtocol();
        showResults();
        m_table->setCurrentCell(
            static_cast<int>(std::ranges::find(m_protocols, m_scenario.sync.protocol) - m_protocols.begin()), 0);
        for (int column = 0; const int width : {150, 90, 120, 110, 90}) {
            m_table->setColumnWidth(column++, width);
        }
    }

private:
    void layOut(Controller& controller) {
        m_table->setFixedHeight(static_cast<int>(m_protocols.size() + 1) * RowList::rowHeight + 2);
        m_table->horizontalHeader()->setStretchLastSection(true);
        m_status->setForegroundRole(QPalette::PlaceholderText);
        auto* use = new QPushButton(tr("Use this protocol"));
        auto* close = new QPushButton(tr("Close"));
        connect(close, &QPushButton::clicked, this, &QDialog::reject);
        connect(use, &QPushButton::clicked, this, [this, &controller] {
            chooseProtocol(controller, qText(m_protocols[static_cast<std::size_t>(m_table->currentRow())]));
            accept();
        });
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(m_status, 1);
        buttons->addWidget(use);
        buttons->addWidget(close);
        auto* column = new QVBoxLayout(this);
        column->addWidget(m_table);
        column->addWidget(m_plot, 1);
        column->addLayout(buttons);
        use->setDefault(true);
    }

    void runNextProtocol() {
        const auto work = [this, scenario = m_scenario, protocol = m_protocols[m_totals.size()]](const JobLink& link) {
            SyncMeter meter(underProtocol(scenario, protocol), false);
            meter.runTo(scenario.ticks, [&](int tick) {
                return link.reportOrThrow(tr("Running %1: tick %2").arg(qText(protocol), countText(tick)));
            });
            link.post([this, totals = meter.totals(), lastTick = meter.world().tick(),
                       series = TrafficPlot::Series{qText(protocol), meter.tardisSeries()}] {
                m_totals.push_back(totals);
                m_series.push_back(series);
                m_lastTick = lastTick;
            });
        };
        m_job.start(work, [this](const QString& failure) {
            showResults();
            if (!failure.isEmpty()) {
                m_status->setText(capitalised(failure));
            } else if (m_totals.size() < m_protocols.size()) {
                runNextProtocol();
            } else {
                m_status->setText(
                    tr("TARDIS packets of ticks 0 to %1, without framing or compression").arg(countText(m_lastTick)));
            }
        });
    }

    void showResults() {
        std::vector<TextTable::Cells> rows;
        for (const std::string& protocol : m_protocols) {
            TextTable::Cells cells{{qText(protocol)}};
            if (rows.size() < m_totals.size()) {
                const SyncTotals& totals = m_totals[rows.size()];
                for (const std::int64_t number :
                     {totals.all.packets, totals.all.bytes, totals.serialisations, totals.tardisesLoaded}) {
                    cells.push_back(numberCell(countText(number)));
                }
                cells.push_back(findingsCell(totals));
            }
            rows.push_back(std::move(cells));
        }
        m_table->setContent({{tr("Protocol")},
                             numberCell(tr("Packets")),
                             numberCell(tr("Bytes")),
                             numberCell(tr("Serialisations")),
                             numberCell(tr("Loaded")),
                             {tr("Findings")}},
                            rows);
        m_plot->setSeries(m_series, m_scenario.ticks);
    }

    Scenario m_scenario;
    std::vector<std::string> m_protocols;
    /// For the protocols that have run.
    std::vector<SyncTotals> m_totals;
    std::vector<TrafficPlot::Series> m_series;
    int m_lastTick = 0;
    TextTable* m_table;
    TrafficPlot* m_plot;
    QLabel* m_status;
    Job m_job;
};

} // namespace

void compareProtocols(MainWindow& window) {
    if (window.controller().scenario().sync.empty()) {
        window.scene().notify(noManagerText());
    } else {
        (new ProtocolComparison(window))->open();
    }
}

} // namespace tickscope::ui
