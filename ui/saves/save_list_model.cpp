#include "ui/saves/save_list_model.h"

#include "ui/display_text.h"

namespace tickscope::ui {

SaveListModel::SaveListModel(Controller& controller, SaveSession& session) : RowModel(controller), m_session(session) {
    connect(&session, &SaveSession::surveyChanged, this, [this] {
        m_warnings = m_session.warnings();
        m_session.inquiry().isOpen() ? refresh(Changed::Folding) : restart();
    });
    connect(&session.inquiry(), &Inquiry::changed, this, &SaveListModel::restart);
    follow(Changed::Cursor);
}

void SaveListModel::setListing(SaveListing listing) {
    m_listing = listing;
    m_session.inquiry().isOpen() ? refresh(Changed::Folding) : restart();
}

void SaveListModel::restart() {
    m_chosen.reset();
    refresh(Changed::Folding);
}

QString SaveListModel::story() const {
    const std::size_t index = m_chosen.value_or(0);
    return index < leadCount() ? leadAt(index).story : QString();
}

std::size_t SaveListModel::leadCount() const {
    const SurveyResult& result = m_session.result();
    if (m_session.save() == nullptr) {
        return 0;
    }
    return m_session.inquiry().isOpen()
               ? m_session.inquiry().answer().leads.size()
               : std::array{result.findings.size(), result.tes.size(), result.entities.size(), m_warnings.size()}.at(
                     static_cast<std::size_t>(m_listing));
}

Lead SaveListModel::leadAt(std::size_t index) const {
    const SurveyResult& result = m_session.result();
    if (m_session.inquiry().isOpen()) {
        return m_session.inquiry().answer().leads[index];
    }
    if (m_listing == SaveListing::Findings) {
        return Lead::of(result.findings[index], m_session.dimensionIndex());
    }
    if (m_listing == SaveListing::Warnings) {
        // The cause matters most, and comes last.
        const QString text = qText(m_warnings[index]);
        return {.dimension = m_session.save()->dimensions.size(),
                .title = text.section(": ", 0, 0).section('/', -1),
                .summary = capitalised(text.section(": ", 1)),
                .story = text};
    }
    return Lead::of((m_listing == SaveListing::Tes ? result.tes : result.entities)[index], m_session.dimensionIndex(),
                    {});
}

std::size_t SaveListModel::reload(Changes /*changes*/, Summary& summary) {
    const std::size_t leftOut = m_session.result().leftOut;
    summary.caption =
        leftOut != 0 ? tr("too many to list %1 more").arg(countText(static_cast<qint64>(leftOut))) : tr("as stored");
    summary.emptyText = emptyText();
    return leadCount();
}

QVariant SaveListModel::data(const QModelIndex& index, int role) const {
    // A low panel has no room for the story.
    if (const auto row = static_cast<std::size_t>(index.row()); role == Qt::ToolTipRole && row < leadCount()) {
        if (const Lead lead = leadAt(row); !lead.story.isEmpty()) {
            return explainedToolTip(lead.story,
                                    {lead.weight == Lead::Weight::Fault ? lead.title.section(' ', 0, 0) : QString()});
        }
    }
    return RowModel::data(index, role);
}

Row SaveListModel::makeRow(std::size_t index) const {
    if (index >= leadCount()) {
        return {};
    }
    const Lead lead = leadAt(index);
    const std::vector<Dimension>& dimensions = m_session.save()->dimensions;
    const bool hasPlace = lead.dimension < dimensions.size();
    const ChunkPos chunk = ChunkPos::containing(lead.pos);
    return {.blocks = lead.block ? std::vector{*lead.block} : std::vector<Cell>(),
            .style = lead.weight == Lead::Weight::Fault  ? Row::Style::Danger
                     : lead.weight == Lead::Weight::Note ? Row::Style::Muted
                                                         : Row::Style::Plain,
            .title = lead.title,
            .detail = !hasPlace           ? QString()
                      : lead.isWholeChunk ? tr("chunk %1,%2").arg(chunk.x).arg(chunk.z)
                                          : qText(toString(lead.pos)),
            .tag = hasPlace && lead.dimension != 0 && m_session.inquiry().isOpen()
                       ? qText(dimensions[lead.dimension].id.name())
                       : QString(),
            .secondLine = lead.summary,
            .selected = index == m_chosen};
}

void SaveListModel::activateRow(std::size_t index) {
    if (index < leadCount()) {
        m_chosen = index;
        m_session.follow(leadAt(index));
        refresh(Changed::Selection);
    }
}

QString SaveListModel::emptyText() const {
    if (m_session.save() == nullptr) {
        return tr("Open a world, a region file or a schematic to list what it holds.");
    }
    if (m_session.inquiry().isOpen()) {
        return m_session.inquiry().answer().emptyText;
    }
    if (m_session.percentRead()) {
        return tr("Reading the save…");
    }
    const QString sound = m_warnings.empty() ? tr("No fault is stored in this dimension.")
                                             : tr("No fault is stored in what could be read. See the warnings.");
    return std::array{sound, tr("No TEs are stored here."), tr("No entities are stored here."),
                      tr("Every file could be read.")}
        .at(static_cast<std::size_t>(m_listing));
}

} // namespace tickscope::ui
