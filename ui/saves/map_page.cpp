#include "ui/saves/map_page.h"

#include "core/support/counted.h"
#include "ui/display_text.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace tickscope::ui {
namespace {

QHBoxLayout* rowOfBar(QWidget* bar) {
    bar->setBackgroundRole(QPalette::AlternateBase);
    bar->setAutoFillBackground(true);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(12, 4, 6, 4);
    row->setSpacing(8);
    return row;
}

} // namespace

std::vector<int> typedCoordinates(const QString& text) {
    constexpr int edge = 32'000'000;
    std::vector<int> numbers;
    for (const QString& part : text.split(QRegularExpression("[\\s,]+"), Qt::SkipEmptyParts)) {
        bool isNumber = false;
        numbers.push_back(part.toInt(&isNumber));
        if (!isNumber || numbers.back() < -edge || numbers.back() > edge) {
            return {};
        }
    }
    return numbers;
}

MapPage::MapPage(SaveSession& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_map(new MapView(session)), m_title(new ElidedLabel),
      m_caption(new ElidedLabel), m_dimensions(new QComboBox), m_position(new QLineEdit),
      m_damage(new Banner(Banner::Tone::Warning)), m_status(new ElidedLabel), m_repair(new QPushButton(tr("Repair…"))),
      m_cut(new QPushButton(tr("Cut out…"))), m_simulate(new QPushButton) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(createHeading());
    column->addWidget(m_map, 1);
    column->addWidget(m_damage);
    column->addWidget(createFooter());
    setFocusProxy(m_map);

    auto* list = new QPushButton(tr("List them"));
    m_damage->addWidget(list);
    m_damage->addWidget(m_repair);
    connect(list, &QPushButton::clicked, this, [this] {
        emit listingRequested(m_session.result().faultCount() + m_session.faultsElsewhere() != 0
                                  ? SaveListing::Findings
                                  : SaveListing::Warnings);
        if (m_session.faultsElsewhere() != 0) {
            m_session.inquiry().listFindings();
        }
    });
    connect(m_repair, &QPushButton::clicked, this, &MapPage::repairRequested);
    connect(m_map, &MapView::choiceChanged, this, &MapPage::showChoice);
    connect(m_map, &MapView::activated, this, &MapPage::simulateChoice);
    connect(m_map, &MapView::hovered, this, &MapPage::showStatus);
    connect(&session, &SaveSession::saveChanged, m_map, &MapView::reset);
    connect(&session, &SaveSession::wentTo, m_map, &MapView::showCell);
    connect(&session, &SaveSession::surveyChanged, this, &MapPage::showSave);
    connect(&session, &SaveSession::pictureChanged, this, &MapPage::showSave);
    showSave();
    showChoice();
}

QWidget* MapPage::createHeading() {
    m_title->setFont(uiFont(13, QFont::DemiBold));
    m_caption->setFont(uiFont(12));
    m_caption->setForegroundRole(QPalette::PlaceholderText);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_dimensions->setAccessibleName(tr("Dimension"));
    m_dimensions->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_dimensions, &QComboBox::activated, this, [this](int index) {
        m_session.showDimension(static_cast<std::size_t>(index));
        m_map->reset();
    });
    m_position->setPlaceholderText(tr("Go to x, y, z"));
    m_position->setAccessibleName(tr("Go to a position"));
    m_position->setToolTip(tr("x, z shows that place on the map. x, y, z also selects that block."));
    m_position->setFixedWidth(124);
    connect(m_position, &QLineEdit::returnPressed, this, &MapPage::goToTyped);
    QToolButton* all = iconButton("frame", tr("Show the whole map"));
    connect(all, &QToolButton::clicked, m_map, &MapView::showAll);

    auto* heading = new QWidget;
    QHBoxLayout* row = rowOfBar(heading);
    row->addWidget(m_title);
    row->addWidget(m_caption, 1);
    row->addWidget(m_dimensions);
    row->addWidget(m_position);
    row->addWidget(all);
    return heading;
}

QWidget* MapPage::createFooter() {
    m_status->setFont(uiFont(12));
    m_status->setObjectName("mapStatus");
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_cut->setToolTip(tr("Make a stand-alone scenario of a box in the chosen chunks"));
    m_simulate->setObjectName("simulate");
    m_simulate->setToolTip(tr("Step through the chosen chunks. As on a server, 10 more run all around them  (Enter)"));
    connect(m_cut, &QPushButton::clicked, this, &MapPage::cutRequested);
    connect(m_simulate, &QPushButton::clicked, this, &MapPage::simulateChoice);

    auto* footer = new QWidget;
    QHBoxLayout* row = rowOfBar(footer);
    row->addWidget(m_status, 1);
    row->addWidget(m_cut);
    row->addWidget(m_simulate);
    return footer;
}

void MapPage::showSave() {
    const Save* save = m_session.save();
    if (save == nullptr) {
        return;
    }
    QStringList names;
    for (const Dimension& dimension : save->dimensions) {
        names.append(capitalised(qText(dimension.id.name())));
    }
    if (m_dimensions->property("names") != names) {
        m_dimensions->setProperty("names", names);
        m_dimensions->clear();
        m_dimensions->addItems(names);
    }
    m_dimensions->setCurrentIndex(static_cast<int>(m_session.dimensionIndex()));
    m_dimensions->setVisible(names.size() > 1 || !m_session.dimension().id.folder.empty());

    const ScanReport& scan = m_session.result().scan;
    const std::optional<int> percent = m_session.percentRead();
    // A copy has the same name as its world.
    const std::string folder = save->root.filename().string();
    m_title->setText(
        qText(folder.empty() || folder == save->name ? save->name : save->name + " (" + folder + ')').simplified());
    m_caption->setText(QString("%1 · %2 · %3")
                           .arg(qText(labelOf(m_session.dimension().format)), qText(nameOf(m_session.version())),
                                percent            ? tr("reading, %1%").arg(*percent)
                                : scan.chunks == 1 ? tr("1 chunk")
                                                   : tr("%1 chunks").arg(countText(static_cast<qint64>(scan.chunks)))));
    showDamage();
}

void MapPage::showDamage() {
    const SurveyResult& result = m_session.result();
    const auto faults = static_cast<long long>(result.faultCount());
    QStringList sentences;
    if (faults != 0) {
        sentences << tr("This dimension has %1.").arg(qText(counted(faults, "finding")));
    }
    const auto elsewhere = static_cast<long long>(m_session.faultsElsewhere());
    if (elsewhere != 0) {
        sentences << tr("Other dimensions have %1.").arg(qText(counted(elsewhere, "finding")));
    }
    if (result.scan.lostChunks != 0) {
        sentences << tr("Damaged chunks are left out: %1 of %2.").arg(result.scan.lostChunks).arg(result.scan.chunks);
    }
    if (!m_session.warnings().empty()) {
        sentences << tr("Reading this save gave warnings.");
    }
    m_repair->setVisible(faults + elsewhere != 0 && !m_session.save()->root.empty());
    m_damage->setMessage(sentences.join(' '));
}

void MapPage::showChoice() {
    const std::optional<BlockBox> area = m_map->chosenArea();
    m_cut->setEnabled(area.has_value());
    m_simulate->setEnabled(area.has_value());
    m_simulate->setText(area ? tr("Simulate %1 × %2 chunks")
                                   .arg((area->max.x - area->min.x + 1) / 16)
                                   .arg((area->max.z - area->min.z + 1) / 16)
                             : tr("Simulate"));
    showStatus();
}

void MapPage::showStatus(std::optional<BlockPos> column) {
    if (!column) {
        m_status->setText(tr("Drag to choose chunks. Right-drag pans, and the wheel zooms."));
        return;
    }
    const ChunkPos chunk = ChunkPos::containing(*column);
    const auto countIn = [chunk](const std::map<ChunkPos, std::size_t>& counts) {
        return static_cast<long long>(counts.contains(chunk) ? counts.at(chunk) : 0);
    };
    m_status->setText(tr("x %1, z %2 · chunk %3,%4 · %5")
                          .arg(column->x)
                          .arg(column->z)
                          .arg(chunk.x)
                          .arg(chunk.z)
                          .arg(qText(counted(countIn(m_session.picture().teCounts()), "TE") + ", " +
                                     counted(countIn(m_session.picture().redstoneCounts()), "redstone part"))));
}

void MapPage::focusPositionField() {
    m_position->setFocus();
    m_position->selectAll();
}

void MapPage::goToTyped() {
    const std::vector<int> numbers = typedCoordinates(m_position->text());
    if (numbers.size() == 2) {
        m_map->showCell({numbers[0], 0, numbers[1]});
    } else if (numbers.size() == 3) {
        m_session.goTo({numbers[0], numbers[1], numbers[2]});
    } else {
        m_status->setText(tr("Type two or three whole numbers: x, z or x, y, z."));
        return;
    }
    m_map->setFocus();
}

void MapPage::simulateChoice() {
    if (const std::optional<BlockBox> area = m_map->chosenArea()) {
        m_session.simulate(*area, [this] { emit simulated(); });
    }
}

} // namespace tickscope::ui
