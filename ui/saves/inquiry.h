#pragma once

#include "core/debugger/doctor/crash_log.h"
#include "core/storage/save_search.h"
#include "ui/jobs/job.h"

#include <QObject>

namespace tickscope::ui {

/// A place in a save, with what there is to say about it.
struct Lead {
    /// Its place among the save's.
    std::size_t dimension = 0;
    BlockPos pos;
    std::optional<Cell> block;
    QString title;
    QString summary;
    /// In full, where the summary is not all.
    QString story;
    enum class Weight : std::uint8_t { Plain, Fault, Note } weight = Weight::Plain;
    /// There is nothing to see in 3D.
    bool isWholeChunk = false;

    static Lead of(const SaveFinding& finding, std::size_t dimension);
    static Lead of(const StoredThing& thing, std::size_t dimension, const BlockSet& blocks);
};

/// One question about all dimensions of a save, and the places that answer it.
class Inquiry : public QObject {
    Q_OBJECT

public:
    struct Answer {
        std::vector<Lead> leads;
        /// Such as "12 matches".
        QString heading;
        /// In place of the leads, when there are none.
        QString emptyText;
    };

    /// Forgets the question. A version takes the place of each dimension's own.
    void setSave(std::shared_ptr<const Save> save, std::optional<GameVersion> version);

    void find(const QString& words);
    void listFindings();
    void explain(const CrashLog& log);
    void compareWith(const QString& source);
    void close();

    bool isOpen() const { return !m_answer.heading.isEmpty(); }
    bool isRunning() const { return m_job.isRunning(); }
    /// While the job runs, it says how far that is.
    const Answer& answer() const { return m_answer; }

signals:
    void changed();

private:
    using Question = std::function<Answer(const Save&, const Monitor&)>;
    void ask(const QString& heading, Question question);
    void askForFindings(const Answer& frame, const std::function<bool(const SaveFinding&)>& isWanted);

    std::shared_ptr<const Save> m_save;
    std::optional<GameVersion> m_version;
    Job m_job;
    Answer m_answer;
};

} // namespace tickscope::ui
