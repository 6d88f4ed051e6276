#pragma once

#include "core/scenario/scenario.h"
#include "ui/saves/map_picture.h"

#include <QObject>
#include <QTimer>

#include <deque>

namespace tickscope::ui {

class MainWindow;

/// The save that the window's scenario came from, if it did, with the survey of one of its dimensions.
class SaveSession : public QObject {
    Q_OBJECT

public:
    explicit SaveSession(MainWindow& window);

    /// Null for a scenario.
    const Save* save() const { return m_save.get(); }
    /// The one that is surveyed, which need not be the one that is simulated.
    const Dimension& dimension() const { return m_save->dimensions[m_dimension]; }
    void showDimension(std::size_t index);
    /// Whose blocks the findings go by: the save's own version, unless another has been chosen.
    SaveVersion version() const { return m_version; }

    const MapPicture& picture() const { return m_picture; }
    bool isPainting() const { return m_poll.isActive(); }
    /// Empty until the survey has ended.
    const SurveyResult& result() const { return m_result; }
    /// Nothing once it has ended.
    std::optional<int> percentRead() const { return m_survey ? std::optional(m_percent) : std::nullopt; }
    /// About files and chunks, with the chunk if there is one.
    std::vector<std::pair<std::string, std::optional<ChunkPos>>> warnings() const;

    /// Those of this dimension that the user chose, without the ones that run around them.
    std::vector<ChunkPos> simulatedChunks() const;
    /// These chunks, by the window's version and other settings. Throws InputError.
    Scenario scenarioOf(const BlockBox& area) const;
    /// The chunks of the simulated dimension in that box, or all, that the window's scenario lacks. Null if there are
    /// none. Throws InputError.
    std::shared_ptr<const Terrain> restOfSave(const std::optional<BlockBox>& box) const;
    /// Makes them the window's area, with all that the user has done. Returns false if that was refused, or failed.
    bool simulate(const BlockBox& area);
    /// Selects and frames the cell, after simulating the chunks around it if its own is not among the present ones.
    void goTo(BlockPos pos);

signals:
    /// Another save was opened, or a scenario.
    void saveChanged();
    /// A survey has started or ended.
    void surveyChanged();
    void pictureChanged();
    void wentTo(tickscope::BlockPos pos);

private:
    void show(BlockPos pos);
    void followDocument();
    void followVersion();
    SaveVersion chosenVersion() const;
    void startSurvey();
    void takeNews();

    MainWindow& m_window;
    std::unique_ptr<Save> m_save;
    std::size_t m_dimension = 0;
    SaveVersion m_version;
    std::unique_ptr<Survey> m_survey;
    QTimer m_poll;
    int m_percent = 0;
    std::deque<ChunkSurface> m_unpainted;
    MapPicture m_picture;
    SurveyResult m_result;
    bool m_changingArea = false;
};

} // namespace tickscope::ui
