#include "ui/saves/inquiry.h"

#include "core/blocks/block_text.h"
#include "core/debugger/compare/save_difference.h"
#include "core/debugger/doctor/save_check.h"
#include "ui/display_text.h"

#include <QFileInfo>

namespace tickscope::ui {
namespace {

QString countOfMatches(std::size_t listed, std::uint64_t leftOut) {
    const QString all = countText(static_cast<qint64>(listed) + static_cast<qint64>(leftOut));
    return leftOut != 0  ? Inquiry::tr("The first %1 of %2 matches").arg(countText(static_cast<qint64>(listed)), all)
           : listed == 1 ? Inquiry::tr("1 match")
                         : Inquiry::tr("%1 matches").arg(listed == 0 ? Inquiry::tr("No") : all);
}

} // namespace

Lead Lead::of(const SaveFinding& finding, std::size_t dimension) {
    QString story = qText(finding.problem) + ' ' + qText(finding.symptom);
    if (!finding.line.empty()) {
        story += Inquiry::tr("\n\nThe server prints:\n%1").arg(qText(finding.line));
    }
    QStringList others;
    std::ranges::transform(finding.alsoAt, std::back_inserter(others),
                           [](BlockPos pos) { return qText(toString(pos)); });
    if (!others.isEmpty()) {
        story += Inquiry::tr("\n\nAlso at: %1")
                     .arg(others.join("  ") + (finding.count > finding.alsoAt.size() + 1 ? " …" : ""));
    }
    return {.dimension = dimension,
            .pos = finding.pos,
            .block = finding.cell.isAir() ? std::nullopt : std::optional(finding.cell),
            .title = qText(nameOf(finding.kind)) +
                     (finding.count > 1 ? " ×" + countText(static_cast<qint64>(finding.count)) : ""),
            .summary = qText(finding.problem),
            .story = story,
            .weight = finding.isNote() ? Weight::Note : Weight::Fault,
            .isWholeChunk = finding.isAboutWholeChunk()};
}

Lead Lead::of(const StoredThing& thing, std::size_t dimension, const BlockSet& blocks) {
    const bool isBlock = thing.kind == StoredThing::Kind::Block;
    return {.dimension = dimension,
            .pos = thing.pos,
            .block = thing.kind == StoredThing::Kind::Entity ? std::nullopt : std::optional(thing.cell),
            .title = isBlock ? capitalised(qText(blocks.labelOf(thing.cell.id()))) : qText(thing.id).simplified(),
            .summary = qText(isBlock ? blockText(thing.cell, blocks) : thing.contents).simplified()};
}

void Inquiry::setSave(std::shared_ptr<const Save> save, std::optional<GameVersion> version) {
    m_save = std::move(save);
    m_version = version;
    close();
}

void Inquiry::close() {
    m_job.abandon();
    m_answer = {};
    emit changed();
}

void Inquiry::ask(const QString& heading, Question question) {
    if (!m_save) {
        return;
    }
    m_answer = {.heading = heading, .emptyText = tr("Reading the save…")};
    const auto work = [this, save = m_save, question = std::move(question)](const JobLink& link) {
        int shown = 0;
        const Monitor monitor = [&](int percent) {
            if (std::exchange(shown, percent) != percent) {
                link.post([this, percent] {
                    m_answer.emptyText = tr("Reading the save: %1%").arg(percent);
                    emit changed();
                });
            }
            return link.throwIfStopped(), true;
        };
        link.post([this, answer = question(*save, monitor)]() mutable { m_answer = std::move(answer); });
    };
    m_job.start(work, [this](const QString& failure) {
        if (!failure.isEmpty()) {
            m_answer.emptyText = failure;
        }
        emit changed();
    });
    emit changed();
}

void Inquiry::find(const QString& words) {
    ask(tr("Searching…"), [query = words.toStdString(), chosen = m_version](const Save& save, const Monitor& monitor) {
        Answer answer{.emptyText = tr("No block, TE or entity has all of these words in its name or contents.")};
        std::uint64_t leftOut = 0;
        for (std::size_t index = 0; index < save.dimensions.size(); ++index) {
            const SaveVersion version = save.dimensions[index].versionOr(chosen);
            const SaveMatches found = findInSave(save, save.dimensions[index], version, query, {.monitor = monitor});
            const SaveBlocks blocks(version);
            for (const StoredThing& thing : found.matches) {
                answer.leads.push_back(Lead::of(thing, index, blocks.set()));
            }
            leftOut += found.leftOut;
        }
        answer.heading = countOfMatches(answer.leads.size(), leftOut);
        return answer;
    });
}

void Inquiry::askForFindings(const Answer& frame, const std::function<bool(const SaveFinding&)>& isWanted) {
    ask(frame.heading, [frame, isWanted, chosen = m_version](const Save& save, const Monitor& monitor) {
        Answer answer = frame;
        for (std::size_t index = 0; index < save.dimensions.size(); ++index) {
            const Dimension& dimension = save.dimensions[index];
            for (const SaveFinding& finding :
                 checkDimension(save, dimension, dimension.versionOr(chosen), {.monitor = monitor}).findings) {
                if (isWanted(finding)) {
                    answer.leads.push_back(Lead::of(finding, index));
                }
            }
        }
        return answer;
    });
}

void Inquiry::listFindings() {
    askForFindings({.heading = tr("Findings in all dimensions"), .emptyText = tr("No fault is stored in this save.")},
                   [](const SaveFinding& finding) { return !finding.isNote(); });
}

void Inquiry::explain(const CrashLog& log) {
    askForFindings({.heading = tr("Causes of %1").arg(qText(log.summary())),
                    .emptyText = tr("No fault that is stored in this save would cause that. It may come about only as "
                                    "the world runs: choose an area on the map, simulate it and run on.")},
                   [log](const SaveFinding& finding) { return log.isExplainedBy(finding); });
}

void Inquiry::compareWith(const QString& source) {
    ask(tr("Compared with the backup"), [path = source.toStdString()](const Save& save, const Monitor& monitor) {
        const Save backup = openSave(path);
        const SaveComparison comparison = compareSaves(save, backup, std::nullopt, {.monitor = monitor});
        const QString name =
            qText(backup.root.empty() ? backup.path.filename().string() : backup.root.filename().string());
        Answer answer{.heading = name + ": " + qText(comparison.summary()),
                      .emptyText = tr("The backup has the same chunks, blocks and TEs.")};
        for (const SaveDifference& row : comparison.rows) {
            const auto own = std::ranges::find(save.dimensions, row.dimension,
                                               [](const Dimension& dimension) { return dimension.id.name(); });
            const bool isChunk = row.kind == SaveDifference::Kind::Chunk;
            const QString now = qText(row.values[0]);
            const QString before = qText(row.values[1]);
            answer.leads.push_back(
                {.dimension = static_cast<std::size_t>(own - save.dimensions.begin()),
                 .pos = row.pos,
                 .block = row.cell.isAir() ? std::nullopt : std::optional(row.cell),
                 .title = isChunk                                ? tr("Chunk")
                          : row.kind == SaveDifference::Kind::Te ? tr("TE")
                                                                 : tr("Block"),
                 .summary = tr("%1, was %2").arg(now, before),
                 .story = tr("%1 in the %2\n\nNow: %3\nIn the backup: %4")
                              .arg(capitalised(qText(row.label())), qText(row.dimension), now, before),
                 .isWholeChunk = isChunk});
        }
        return answer;
    });
}

} // namespace tickscope::ui
