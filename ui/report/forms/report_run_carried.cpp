// The scenario that a ReportRun hands to its readers.
#include "core/debugger/search/minimise.h"
#include "core/scenario/report/needed_chunks.h"
#include "core/storage/terrain.h"
#include "ui/display_text.h"
#include "ui/models/scene_at_cursor.h"
#include "ui/report/forms/report_run.h"
#include "ui/viewport/saved_camera.h"

#include <QtMath>

#include <numeric>

namespace tickscope::ui {
namespace {

/// The plan's other run, if a reader can get it from the carried scenario.
std::optional<Variation> carriedVariationOf(const ReportPlan& plan) {
    return plan.against && !std::holds_alternative<OtherScenario>(*plan.against) ? plan.against : std::nullopt;
}

std::optional<BlockPos> middleOfView(const Shot& shot) {
    if (!shot.frames) {
        return BlockPos{qFloor(shot.camera.x), 0, qFloor(shot.camera.z)};
    }
    if (const std::optional<BlockBox>& box = shot.box) {
        return BlockPos{std::midpoint(box->min.x, box->max.x), 0, std::midpoint(box->min.z, box->max.z)};
    }
    return std::nullopt;
}

} // namespace

ShownContents ReportRun::shownBy(const ReportPlan& plan) {
    constexpr int widestToRead = 32;
    const std::array<Moment, 2> ends = endsOf(plan);
    const Shot shot = steadyShot(plan, ends);
    ShownContents shown;
    if (const BlockPos span = shot.box ? shot.box->max - shot.box->min : BlockPos{};
        std::max({span.x, span.y, span.z}) <= widestToRead) {
        shown.box = shot.box;
    }
    if (const std::optional<Finding> finding = findingOf(plan)) {
        shown.cells.push_back(finding->pos);
    }
    for (const Moment end : ends) {
        for (const auto& [debugger, notes] : sidesAt(plan, end, shot.notes)) {
            if (hasPosition(debugger->step().kind)) {
                shown.cells.push_back(debugger->step().pos());
            }
            for (const Note& note : notes) {
                if (const std::optional<BlockPos> cell = cellOfPin(note.pin, sceneAtCursor(*debugger))) {
                    shown.cells.push_back(*cell);
                }
            }
        }
    }
    return shown;
}

const ReportRun::Trimmed& ReportRun::trimmedFor(const std::optional<Variation>& against) {
    if (m_trimmed && m_trimmed->against == against) {
        return *m_trimmed;
    }
    std::vector<Scenario> variants;
    if (against) {
        variants.push_back(otherRun(*against).scenario());
    }
    Trimmed trimmed{against, withOnlyNeededChunks(scenario(), m_monitor, variants)};
    trimmed.contents = neededContentsOf(trimmed.scenario, m_monitor);
    for (Scenario& variant : variants) {
        variant.terrain = trimmed.scenario.terrain;
        NeededContents its = neededContentsOf(variant, m_monitor);
        trimmed.contents.cells.merge(its.cells);
        trimmed.contents.isAll = trimmed.contents.isAll || its.isAll;
        if (against && std::holds_alternative<BranchName>(*against)) {
            trimmed.scenario.otherBranches = {{variant.branch, variant.actions}};
        }
    }
    return m_trimmed.emplace(std::move(trimmed));
}

ReportSetup ReportRun::carriedSetup(const ReportPlan& plan) const {
    ReportPlan told = plan;
    told.against = carriedVariationOf(plan);
    if (told.against && std::holds_alternative<BranchName>(*told.against)) {
        told.against = BranchName{redacted(qText(variationName(*told.against))).toStdString()};
    }
    std::erase_if(told.shot.notes, [&](const Note& note) { return note.side != ReportSide::Own && !told.against; });
    for (QString* text : {&told.title, &told.summary, &told.expected, &told.actual}) {
        *text = redacted(*text);
    }
    for (Note& note : told.shot.notes) {
        note.text = redacted(note.text);
    }
    return setupOf(told);
}

Scenario ReportRun::carried(const ReportPlan& plan) {
    const ShownContents shown = shownBy(plan);
    const Trimmed& trimmed = trimmedFor(carriedVariationOf(plan));
    Scenario carried = trimmed.scenario;
    if (scenario().terrain) {
        std::vector<BlockPos> inView = shown.cells;
        if (const std::optional<BlockPos> middle = middleOfView(steadyShot(plan, endsOf(plan)))) {
            inView.push_back(*middle);
        }
        carried = withChunksAround(std::move(carried), *scenario().terrain, inView);
    }
    carried = withOnlyContents(std::move(carried), trimmed.contents, shown);
    carried.title = title(plan).toStdString();
    carried.description = summary(plan).toStdString();
    carried.cursor = plan.at;
    carried.camera = plan.shot.frames ? scenario().camera : savedCameraOf(plan.shot.camera);
    carried.report = KeptReport(carriedSetup(plan));
    if (plan.to) {
        const bool atIsFirst = momentOf(plan.at) == endsOf(plan)[0];
        carried.bookmarks = {{"Before", atIsFirst ? plan.at : *plan.to}, {"After", atIsFirst ? *plan.to : plan.at}};
    }
    return carried;
}

QStringList ReportRun::describeCarried(const ReportPlan& plan) {
    const Scenario part = carried(plan);
    const ContentCount kept = countContents(part);
    const ContentCount all = countContents(scenario());
    QStringList lines{QObject::tr("Embedded: %1.").arg(qText(toString(sizeOf(part))))};
    if (part.terrain) {
        lines << QObject::tr("Of the save: %1 of %2 chunks, or only their TEs, and no mobs, players or seed.")
                     .arg(countText(std::ssize(part.terrain->chunks)),
                          countText(std::ssize(scenario().terrain->chunks)));
    }
    if (all.signs + all.containers != 0) {
        lines << QObject::tr("Signs with their text: %1 of %2. Containers with their items: %3 of %4.")
                     .arg(countText(kept.signs), countText(all.signs), countText(kept.containers),
                          countText(all.containers));
    }
    if (plan.against && !carriedVariationOf(plan)) {
        lines << QObject::tr("The other scenario stays out; attach its file as well.");
    }
    return lines << (part.otherBranches.empty()
                         ? QObject::tr("Player names, home paths, bookmarks and other branches stay out.")
                         : QObject::tr("Player names, home paths, bookmarks and all but these two branches stay out."));
}

} // namespace tickscope::ui
