#pragma once

#include "core/scenario/scenario.h"
#include "ui/saves/inquiry.h"
#include "ui/saves/map_picture.h"
#include "ui/widgets/job_dialog.h"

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
    const std::shared_ptr<const Save>& sharedSave() const { return m_save; }
    /// The one that is surveyed, which need not be the one that is simulated.
    const Dimension& dimension() const { return m_save->dimensions[m_dimension]; }
    std::size_t dimensionIndex() const { return m_dimension; }
    void showDimension(std::size_t index);
    /// Whose blocks the findings go by: the save's own version, unless another has been chosen.
    SaveVersion version() const { return dimension().versionOr(m_chosenVersion); }
    std::optional<GameVersion> chosenVersion() const { return m_chosenVersion; }
    /// Of a schematic whose ids above 255 fit both orders: the one that it is read in.
    std::optional<NibbleOrder> doubtfulOrder() const { return m_order; }
    void reopenInOtherOrder();

    Inquiry& inquiry() { return m_inquiry; }
    const Inquiry& inquiry() const { return m_inquiry; }

    const MapPicture& picture() const { return m_picture; }
    bool isPainting() const { return m_survey.isRunning() || m_painting.isActive(); }
    /// Empty until the survey has ended.
    const SurveyResult& result() const { return m_result; }
    /// Nothing once it has ended.
    std::optional<int> percentRead() const { return m_survey.isRunning() ? std::optional(m_percent) : std::nullopt; }
    /// Of the dimensions but the surveyed one, as far as they have been checked.
    std::uint64_t faultsElsewhere() const;
    /// About files that were left out.
    std::vector<std::string> warnings() const;
    /// Those of this dimension that the user chose, without the ones that run around them.
    std::vector<ChunkPos> simulatedChunks() const;
    // These two return work for a job, which throws InputError.
    /// These chunks, by the window's version and other settings.
    std::function<Scenario(const JobLink&)> readerOf(const BlockBox& area) const;
    /// The chunks of the simulated dimension in that box, or all, that the window's scenario lacks. Null if there are
    /// none.
    std::function<std::shared_ptr<const Terrain>(const JobLink&)>
    readerOfRest(const std::optional<BlockBox>& box) const;
    /// Makes them the window's area, with all that the user has done. Then calls `done`, unless that was refused, or
    /// failed.
    void simulate(const BlockBox& area, const std::function<void()>& done);
    /// Selects and frames the cell, after simulating the chunks around it if its own is not among the present ones.
    void goTo(BlockPos pos);
    /// The same in any dimension. A whole chunk shows on the map.
    void follow(const Lead& lead);

signals:
    /// Another save was opened, or a scenario.
    void saveChanged();
    /// A survey has started or ended.
    void surveyChanged();
    void pictureChanged();
    void wentTo(tickscope::BlockPos pos);
    void mapWanted();

private:
    void show(BlockPos pos);
    void followDocument();
    void followVersion();
    std::optional<GameVersion> versionToChoose() const;
    void setSave(std::shared_ptr<const Save> save);
    void startSurvey();
    void checkAllDimensions();
    void paintSome();
    /// Returns false if the user refused.
    bool adopt(Scenario scenario);

    MainWindow& m_window;
    std::shared_ptr<const Save> m_save;
    std::size_t m_dimension = 0;
    std::optional<GameVersion> m_chosenVersion;
    std::optional<NibbleOrder> m_order;
    Inquiry m_inquiry;
    Job m_opening;
    Job m_checking;
    /// By dimension.
    std::map<std::size_t, std::uint64_t> m_faults;
    Job m_survey;
    QTimer m_painting;
    int m_percent = 0;
    std::deque<ChunkSurface> m_unpainted;
    MapPicture m_picture;
    SurveyResult m_result;
    /// That of the area last chosen, whose opening leaves the save and its survey as they are.
    std::weak_ptr<const Terrain> m_chosenTerrain;
};

} // namespace tickscope::ui
