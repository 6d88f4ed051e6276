#include "ui/saves/save_session.h"

#include "core/scenario/save_scenario.h"
#include "ui/display_text.h"
#include "ui/main_window.h"
#include "ui/panels/scene_view.h"
#include "ui/viewport/viewport.h"

#include <QDeadlineTimer>
#include <QScopedValueRollback>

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
    constexpr int pollMs = 40;
    m_poll.setInterval(pollMs);
    connect(&m_poll, &QTimer::timeout, this, &SaveSession::takeNews);
    window.controller().watch(this, Changed::Document, [this] { followDocument(); });
    window.controller().watch(this, Changed::Scenario, [this] { followVersion(); });
}

void SaveSession::followDocument() {
    if (m_changingArea) {
        return;
    }
    const Controller& controller = m_window.controller();
    const std::string source = controller.source().toStdString();
    m_survey.reset();
    m_save.reset();
    if (const std::shared_ptr<const Terrain> terrain = controller.scenario().terrain; terrain && isSavePath(source)) {
        try {
            m_save = std::make_unique<Save>(openSave(source));
            const auto simulated = std::ranges::find(m_save->dimensions, terrain->dimension, &Dimension::id);
            m_dimension = static_cast<std::size_t>(simulated - m_save->dimensions.begin()) % m_save->dimensions.size();
        } catch (const InputError& error) {
            m_window.showError(qText(error.what()));
        }
    }
    startSurvey();
    emit saveChanged();
}

SaveVersion SaveSession::chosenVersion() const {
    const GameVersion running = m_window.controller().scenario().settings.version;
    return running == m_save->runsAs.rules ? m_save->version : SaveVersion{running};
}

void SaveSession::followVersion() {
    if (m_save && chosenVersion() != m_version) {
        startSurvey();
    }
}

void SaveSession::showDimension(std::size_t index) {
    m_dimension = index;
    startSurvey();
}

void SaveSession::startSurvey() {
    m_survey.reset();
    m_result = {};
    m_unpainted.clear();
    m_picture = MapPicture();
    m_percent = 0;
    m_poll.stop();
    if (m_save) {
        m_version = chosenVersion();
        m_picture = MapPicture(dimension().regions.size(), SaveBlocks(m_version).set());
        m_survey = std::make_unique<Survey>(*m_save, dimension(), m_version);
        m_poll.start();
    }
    emit surveyChanged();
}

void SaveSession::takeNews() {
    if (m_survey) {
        Survey::News news = m_survey->takeNews();
        m_percent = news.percent;
        std::ranges::copy(news.surfaces, std::back_inserter(m_unpainted));
        if (news.result) {
            m_survey.reset();
            m_result = std::move(*news.result);
            emit surveyChanged();
        }
    }
    // Each new kind of block has to be drawn once, and the window must not wait for thousands of them.
    for (const QDeadlineTimer slice(m_poll.interval()); !m_unpainted.empty() && !slice.hasExpired();) {
        m_picture.add(m_unpainted.front());
        m_unpainted.pop_front();
    }
    if (!m_survey && m_unpainted.empty()) {
        m_poll.stop();
    }
    emit pictureChanged();
}

std::vector<std::pair<std::string, std::optional<ChunkPos>>> SaveSession::warnings() const {
    std::vector<std::pair<std::string, std::optional<ChunkPos>>> all;
    if (!m_save) {
        return all;
    }
    if (!m_result.failure.empty()) {
        all.emplace_back(m_result.failure, std::nullopt);
    }
    for (const std::string& message : m_save->warnings) {
        all.emplace_back(message, std::nullopt);
    }
    for (const auto& [pos, warning] : m_result.scan.warnings) {
        all.emplace_back(warning.message, pos);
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

Scenario SaveSession::scenarioOf(const BlockBox& area) const {
    const Scenario& present = m_window.controller().scenario();
    Scenario scenario =
        scenarioOfSave(*m_save, {.ticks = present.ticks, .dimension = dimension().id.name(), .area = area});
    scenario.settings = present.settings;
    scenario.muted = present.muted;
    if (chosenChunksOf(scenario).empty()) {
        throw InputError(tr("The save has no chunk there that can be read.").toStdString());
    }
    return scenario;
}

std::shared_ptr<const Terrain> SaveSession::restOfSave(const std::optional<BlockBox>& box) const {
    const std::shared_ptr<const Terrain>& running = m_window.controller().scenario().terrain;
    if (!m_save || !running || !running->extent || running->extent->beyond.empty()) {
        return nullptr;
    }
    Terrain rest = readTerrainOf(*m_save, m_save->dimensionsNamed(running->dimension.name()).front(), {.box = box}, {});
    std::erase_if(rest.chunks, [&](const auto& entry) { return running->isLoaded(entry.first); });
    return rest.chunks.empty() ? nullptr : std::make_shared<const Terrain>(std::move(rest));
}

bool SaveSession::simulate(const BlockBox& area) {
    Controller& controller = m_window.controller();
    const Selection selection = controller.selection();
    const QScopedValueRollback changing(m_changingArea, true);
    try {
        Scenario scenario = scenarioOf(area);
        const Scenario& present = controller.scenario();
        const bool isSameDimension = present.terrain && present.terrain->dimension == dimension().id;
        if (controller.isBusy()) {
            return false;
        }
        if (isSameDimension && controller.edits().count() != 0) {
            controller.edit(tr("choose another area"), movedToArea(present, scenario));
            controller.flush();
            m_window.scene().viewport().frameAll();
        } else if (!m_window.mayDiscard() || !controller.open(std::move(scenario), qText(m_save->path.string()))) {
            return false;
        }
    } catch (const InputError& error) {
        m_window.showError(qText(error.what()));
        return false;
    }
    controller.flush();
    if (selection.cells && area.contains(selection.cells->min)) {
        show(selection.cells->min);
    } else {
        controller.select({});
    }
    emit pictureChanged();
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
    const bool isSimulated = std::ranges::binary_search(simulatedChunks(), chunk);
    if (isSimulated ||
        simulate(m_save->bounds.value_or(boxOfChunks({chunk.x - 1, chunk.z - 1}, {chunk.x + 1, chunk.z + 1})))) {
        show(pos);
    }
    emit wentTo(pos);
}

} // namespace tickscope::ui
