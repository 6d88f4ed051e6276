#include "ui/saves/save_session.h"

#include "core/scenario/save_scenario.h"
#include "ui/display_text.h"
#include "ui/main_window.h"
#include "ui/panels/scene_view.h"
#include "ui/viewport/viewport.h"

#include <QDeadlineTimer>

namespace tickscope::ui {

namespace {

std::vector<ChunkPos> chosenChunksOf(const Scenario& scenario) {
    std::vector<ChunkPos> chunks;
    for (const auto& [pos, chunk] : scenario.terrain->chunks) {
        if (!scenario.area || scenario.area->contains(pos.corner())) {
            chunks.push_back(pos);
        }
    }
    return chunks;
}

} // namespace

SaveSession::SaveSession(MainWindow& window) : QObject(&window), m_window(window) {
    constexpr int paintPeriodMs = 40;
    m_painting.setInterval(paintPeriodMs);
    connect(&m_painting, &QTimer::timeout, this, &SaveSession::paintSome);
    window.controller().watch(this, Changed::Document, [this] { followDocument(); });
    window.controller().watch(this, Changed::Scenario, [this] { followVersion(); });
}

void SaveSession::followDocument() {
    const Controller& controller = m_window.controller();
    if (const auto chosen = std::exchange(m_chosenTerrain, {}).lock();
        chosen && chosen == controller.scenario().terrain) {
        return;
    }
    const std::string source = controller.source().toStdString();
    m_opening.abandon();
    m_order.reset();
    setSave(nullptr);
    if (controller.scenario().terrain && isSavePath(source)) {
        const auto open = [this, source](const JobLink& link) {
            link.post([this, save = std::make_shared<const Save>(openSave(source))] {
                m_order = save->guessedOrder;
                setSave(save);
            });
        };
        m_opening.start(open, [this](const QString& failure) {
            if (!failure.isEmpty()) {
                m_window.showError(failure);
            }
        });
        m_opening.linger();
    }
}

void SaveSession::setSave(std::shared_ptr<const Save> save) {
    m_save = std::move(save);
    if (const std::shared_ptr<const Terrain>& terrain = m_window.controller().scenario().terrain; m_save && terrain) {
        const auto simulated = std::ranges::find(m_save->dimensions, terrain->dimension, &Dimension::id);
        m_dimension = static_cast<std::size_t>(simulated - m_save->dimensions.begin()) % m_save->dimensions.size();
    }
    m_chosenVersion = versionToChoose();
    m_inquiry.setSave(m_save, m_chosenVersion);
    checkAllDimensions();
    startSurvey();
    emit saveChanged();
}

void SaveSession::reopenInOtherOrder() {
    const NibbleOrder order = m_order == NibbleOrder::McEdit ? NibbleOrder::WorldEdit : NibbleOrder::McEdit;
    m_window.runJob(tr("Opening the schematic"), [this, order, path = m_save->path](const JobLink& link) {
        const auto save = std::make_shared<const Save>(openSave(path, order));
        return [this, order, save, scenario = scenarioOfSave(*save, {}, readingMonitor(link))] {
            if (m_window.mayDiscard()) {
                m_chosenTerrain = scenario.terrain;
                m_window.controller().open(scenario, qText(save->path.string()));
                m_window.controller().then(this, [this, order, save] {
                    m_order = order;
                    setSave(save);
                });
            }
        };
    });
}

std::optional<GameVersion> SaveSession::versionToChoose() const {
    const Scenario& scenario = m_window.controller().scenario();
    if (!m_save || !scenario.terrain) {
        return std::nullopt;
    }
    const GameVersion running = scenario.settings.version;
    return running == m_save->runsAs.rules || running == scenario.terrain->version.rules ? std::nullopt
                                                                                         : std::optional(running);
}

void SaveSession::followVersion() {
    if (m_save && versionToChoose() != m_chosenVersion) {
        m_chosenVersion = versionToChoose();
        m_inquiry.setSave(m_save, m_chosenVersion);
        checkAllDimensions();
        startSurvey();
    }
}

void SaveSession::showDimension(std::size_t index) {
    m_dimension = index;
    startSurvey();
}

void SaveSession::startSurvey() {
    m_survey.abandon();
    m_result = {};
    m_unpainted.clear();
    m_picture = MapPicture();
    m_percent = 0;
    m_painting.stop();
    if (m_save) {
        m_picture = MapPicture(dimension().regions.size(), SaveBlocks(version()).set());
        const auto work = [this, save = m_save, index = m_dimension, version = version()](const JobLink& link) {
            const auto progress = [&](int percent, std::vector<ChunkSurface> surfaces) {
                link.post([this, percent, surfaces = std::move(surfaces)] {
                    m_percent = percent;
                    m_unpainted.insert(m_unpainted.end(), surfaces.begin(), surfaces.end());
                });
                return !link.isStopped();
            };
            link.post([this, result = survey(*save, save->dimensions[index], version, progress)]() mutable {
                m_result = std::move(result);
            });
        };
        m_survey.start(work, [this](const QString&) { emit surveyChanged(); });
        m_painting.start();
    }
    emit surveyChanged();
}

void SaveSession::checkAllDimensions() {
    m_checking.abandon();
    m_faults.clear();
    if (!m_save || m_save->dimensions.size() == 1) {
        return;
    }
    m_checking.start([this, save = m_save, chosen = m_chosenVersion](const JobLink& link) {
        // From the last, as the survey is busy with the first.
        for (std::size_t index = save->dimensions.size(); index-- > 0;) {
            const Dimension& each = save->dimensions[index];
            const Diagnosis diagnosis =
                checkDimension(*save, each, each.versionOr(chosen),
                               {.monitor = [&](int /*percent*/) { return link.throwIfStopped(), true; }});
            link.post([this, index, count = faultCountOf(diagnosis.findings)] {
                m_faults[index] = count;
                emit pictureChanged();
            });
        }
    });
}

std::uint64_t SaveSession::faultsElsewhere() const {
    std::uint64_t count = 0;
    for (const auto& [index, faults] : m_faults) {
        count += index != m_dimension ? faults : 0;
    }
    return count;
}

void SaveSession::paintSome() {
    // Each new kind of block has to be drawn once, and the window must not wait for thousands of them.
    for (const QDeadlineTimer slice(m_painting.interval() / 2); !m_unpainted.empty() && !slice.hasExpired();) {
        m_picture.add(m_unpainted.front());
        m_unpainted.pop_front();
    }
    if (!m_survey.isRunning() && m_unpainted.empty()) {
        m_painting.stop();
    }
    emit pictureChanged();
}

std::vector<std::string> SaveSession::warnings() const {
    // The order has a banner of its own.
    std::vector<std::string> all = m_save && !m_save->guessedOrder ? m_save->warnings : std::vector<std::string>();
    if (!m_result.failure.empty()) {
        all.insert(all.begin(), m_result.failure);
    }
    return all;
}

std::vector<ChunkPos> SaveSession::simulatedChunks() const {
    std::vector<ChunkPos> chunks;
    const Scenario& scenario = m_window.controller().scenario();
    if (m_save && scenario.terrain && scenario.terrain->dimension == dimension().id) {
        chunks = chosenChunksOf(scenario);
    }
    return chunks;
}

std::function<Scenario(const JobLink&)> SaveSession::readerOf(const BlockBox& area) const {
    const Scenario& present = m_window.controller().scenario();
    return [save = m_save, settings = present.settings, muted = present.muted,
            wanted = ScenarioOverrides{.ticks = present.ticks, .dimension = dimension().id.name(), .area = area}](
               const JobLink& link) {
        Scenario scenario = scenarioOfSave(*save, wanted, readingMonitor(link));
        scenario.settings = settings;
        scenario.muted = muted;
        if (chosenChunksOf(scenario).empty()) {
            throw InputError(tr("The save has no chunk there that can be read.").toStdString());
        }
        link.throwIfStopped();
        return scenario;
    };
}

std::function<std::shared_ptr<const Terrain>(const JobLink&)>
SaveSession::readerOfRest(const std::optional<BlockBox>& box) const {
    return [save = m_save, running = m_window.controller().scenario().terrain,
            box](const JobLink& link) -> std::shared_ptr<const Terrain> {
        if (!save || !running || !running->extent || running->extent->beyond.empty()) {
            return nullptr;
        }
        Terrain rest = readTerrainOf(*save, save->dimensionsNamed(running->dimension.name()).front(),
                                     {.box = box, .monitor = readingMonitor(link)}, {});
        std::erase_if(rest.chunks, [&](const auto& entry) { return running->isLoaded(entry.first); });
        return rest.chunks.empty() ? nullptr : std::make_shared<const Terrain>(std::move(rest));
    };
}

void SaveSession::simulate(const BlockBox& area, const std::function<void()>& done) {
    const auto arrive = [this, area, done, selection = m_window.controller().selection()] {
        m_window.controller().flush();
        if (selection.cells && area.contains(selection.cells->min)) {
            show(selection.cells->min);
        } else {
            m_window.controller().select({});
        }
        emit pictureChanged();
        done();
    };
    m_window.runJob(tr("Opening the area"), [this, arrive, save = m_save, read = readerOf(area)](const JobLink& link) {
        return [this, arrive, save, scenario = read(link)] {
            // Another file can slip in before the progress shows.
            if (save == m_save && adopt(scenario)) {
                m_window.controller().then(this, arrive);
            }
        };
    });
}

bool SaveSession::adopt(Scenario scenario) {
    Controller& controller = m_window.controller();
    const Scenario& present = controller.scenario();
    if (present.terrain && present.terrain->dimension == dimension().id && controller.edits().count() != 0) {
        controller.edit(tr("choose another area"), movedToArea(present, scenario));
        controller.then(this, [this] {
            m_window.controller().flush();
            m_window.scene().viewport().frameAll();
        });
        return true;
    }
    if (!m_window.mayDiscard()) {
        return false;
    }
    m_chosenTerrain = scenario.terrain;
    controller.open(std::move(scenario), qText(m_save->path.string()));
    return true;
}

void SaveSession::show(BlockPos pos) {
    constexpr BlockPos margin{3, 2, 3};
    m_window.controller().select(Selection::of(pos));
    m_window.scene().viewport().frame({pos - margin, pos + margin});
}

void SaveSession::goTo(BlockPos pos) {
    constexpr int edge = 32'000'000;
    pos = {std::clamp(pos.x, -edge, edge), std::clamp(pos.y, 0, 255), std::clamp(pos.z, -edge, edge)};
    const ChunkPos chunk = ChunkPos::containing(pos);
    if (std::ranges::binary_search(simulatedChunks(), chunk)) {
        show(pos);
    } else {
        simulate(m_save->bounds.value_or(boxOfChunks({chunk.x - 1, chunk.z - 1}, {chunk.x + 1, chunk.z + 1})),
                 [this, pos] { show(pos); });
    }
    emit wentTo(pos);
}

void SaveSession::follow(const Lead& lead) {
    // Only the backup has that dimension.
    if (lead.dimension >= m_save->dimensions.size()) {
        return;
    }
    if (lead.dimension != m_dimension) {
        showDimension(lead.dimension);
    }
    if (lead.isWholeChunk) {
        emit wentTo(lead.pos + BlockPos{8, 0, 8});
        emit mapWanted();
    } else {
        goTo(lead.pos);
    }
}

} // namespace tickscope::ui
