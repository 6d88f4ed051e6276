#include "ui/saves/save_panel.h"

#include "ui/display_text.h"
#include "ui/saves/save_session.h"
#include "ui/widgets/row_list.h"

#include <QLineEdit>
#include <QTabBar>
#include <QVBoxLayout>

namespace tickscope::ui {
namespace {

using Listing = SavePanel::Listing;

class SaveListModel : public RowModel {
public:
    SaveListModel(Controller& controller, SaveSession& session) : RowModel(controller), m_session(session) {
        connect(&session, &SaveSession::surveyChanged, this, [this] { refresh(Changed::Folding); });
        follow(Changed::Cursor | Changed::Selection);
    }

    void setListing(Listing listing) {
        m_listing = listing;
        refresh(Changed::Folding);
    }

    std::size_t countOf(Listing listing) const {
        const SurveyResult& result = m_session.result();
        return std::array{result.findings.size(), result.tes.size(), result.entities.size(), m_warnings.size()}.at(
            static_cast<std::size_t>(listing));
    }

protected:
    std::size_t reload(Changes changes, Summary& summary) override {
        if (changes.testFlag(Changed::Folding)) {
            m_warnings = m_session.warnings();
            m_shown.clear();
            for (std::size_t index = 0; index < countOf(m_listing); ++index) {
                if (!isFiltered() || filter().matches(searchTextOf(index))) {
                    m_shown.push_back(index);
                }
            }
        }
        const std::size_t leftOut = m_session.result().leftOut;
        summary.caption = leftOut != 0   ? tr("too many to list %1 more").arg(countText(static_cast<qint64>(leftOut)))
                          : isFiltered() ? countCaption(m_shown.size(), countOf(m_listing))
                                         : tr("as stored");
        summary.emptyText = emptyText();
        return m_shown.size();
    }

    Row makeRow(std::size_t index) const override {
        Row row = rowOf(m_shown[index]);
        const std::optional<BlockPos> pos = posOf(m_shown[index]);
        row.selected = pos && controller().selection() == Selection::of(*pos);
        return row;
    }

    void activateRow(std::size_t index) override {
        if (m_listing != Listing::Warnings) {
            m_session.goTo(*posOf(m_shown[index]));
        } else if (const std::optional<ChunkPos> chunk = m_warnings[m_shown[index]].second) {
            emit m_session.wentTo(chunk->corner() + BlockPos{8, 0, 8});
        }
    }

private:
    const StoredThing& thingAt(std::size_t index) const {
        return (m_listing == Listing::Tes ? m_session.result().tes : m_session.result().entities)[index];
    }

    std::optional<BlockPos> posOf(std::size_t index) const {
        if (m_listing == Listing::Warnings) {
            return std::nullopt;
        }
        return m_listing == Listing::Findings ? m_session.result().findings[index].pos : thingAt(index).pos;
    }

    /// A TE is also found by its block's name, as few know that a dispenser is saved as "Trap".
    std::string searchTextOf(std::size_t index) const {
        const std::string block =
            m_listing == Listing::Tes ? SaveBlocks(m_session.version()).set().labelOf(thingAt(index).cell.id()) : "";
        return rowOf(index).text().toStdString() + ' ' + block;
    }

    Row rowOf(std::size_t index) const {
        if (m_listing == Listing::Findings) {
            const SaveFinding& finding = m_session.result().findings[index];
            return {.blocks = {finding.cell},
                    .style = Row::Style::Danger,
                    .title = qText(nameOf(finding.kind)),
                    .detail = qText(toString(finding.pos)),
                    .secondLine = qText(describeSaveFinding(finding, m_session.version()).problem)};
        }
        if (m_listing == Listing::Warnings) {
            const auto& [message, chunk] = m_warnings[index];
            // The cause matters most, and comes last.
            const QString text = qText(message);
            return {.title = chunk ? tr("Chunk %1,%2").arg(chunk->x).arg(chunk->z) : tr("File"),
                    .detail = text.section(": ", 0, 0).section('/', -1),
                    .secondLine = capitalised(text.section(": ", chunk ? 2 : 1))};
        }
        const StoredThing& thing = thingAt(index);
        return {.blocks = m_listing == Listing::Tes ? std::vector{thing.cell} : std::vector<Cell>{},
                .title = qText(thing.id).simplified(),
                .detail = qText(toString(thing.pos)),
                .secondLine = qText(thing.contents).simplified()};
    }

    QString emptyText() const {
        if (m_session.save() == nullptr) {
            return tr("Open a world, a region file or a schematic to list what it holds.");
        }
        if (m_session.percentRead()) {
            return tr("Reading the save…");
        }
        if (countOf(m_listing) != 0) {
            return tr("Nothing here holds all of these words.");
        }
        return std::array{tr("No broken TEs, pistons or metadata are stored here."), tr("No TEs are stored here."),
                          tr("No entities are stored here."), tr("Every chunk could be read.")}
            .at(static_cast<std::size_t>(m_listing));
    }

    SaveSession& m_session;
    Listing m_listing = Listing::Findings;
    std::vector<std::pair<std::string, std::optional<ChunkPos>>> m_warnings;
    /// Indices into the listing.
    std::vector<std::size_t> m_shown;
};

} // namespace

SavePanel::SavePanel(Controller& controller, SaveSession& session, QWidget* parent)
    : Panel(tr("Save"), parent), m_tabs(new QTabBar), m_search(new QLineEdit) {
    auto* model = new SaveListModel(controller, session);
    auto* list = new RowList(*model, RowList::tallRowHeight);
    model->setParent(list);
    list->setAccessibleName(tr("What the save holds"));

    const QStringList names{tr("Findings"), tr("TEs"), tr("Entities"), tr("Warnings")};
    for (const QString& name : names) {
        m_tabs->addTab(name);
    }
    m_tabs->setFont(uiFont(12));
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setElideMode(Qt::ElideRight);
    connect(m_tabs, &QTabBar::currentChanged, model, [model, list](int index) {
        model->setListing(static_cast<Listing>(index));
        list->scrollToTop();
    });
    connect(model, &RowModel::refreshed, this, [this, model] { setCaption(model->summary().caption); });
    connect(&session, &SaveSession::surveyChanged, this, [this, model, names, &session] {
        for (int index = 0; index < names.size(); ++index) {
            const auto count = static_cast<qint64>(model->countOf(static_cast<Listing>(index)));
            m_tabs->setTabText(index, count == 0 ? names[index] : names[index] + ' ' + countText(count));
        }
        m_tabs->setTabVisible(static_cast<int>(Listing::Warnings), model->countOf(Listing::Warnings) != 0);
        if (!session.percentRead() && m_search->text().isEmpty()) {
            showListing(model->countOf(Listing::Findings) != 0 ? Listing::Findings : Listing::Tes);
        }
    });

    constexpr int typingPauseMs = 150;
    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(typingPauseMs);
    const auto search = [this, model] { model->setFilter(m_search->text()); };
    m_search->setPlaceholderText(tr("Search by type or content: chest diamond"));
    m_search->setAccessibleName(tr("Search the save"));
    m_search->setClearButtonEnabled(true);
    m_search->setFont(uiFont(12));
    connect(m_search, &QLineEdit::textChanged, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, this, search);
    connect(m_search, &QLineEdit::returnPressed, this, [search, list] {
        search();
        list->setFocus();
    });
    connect(&session, &SaveSession::saveChanged, m_search, &QLineEdit::clear);

    auto* top = new QWidget;
    auto* column = new QVBoxLayout(top);
    column->setContentsMargins(6, 2, 6, 4);
    column->setSpacing(4);
    column->addWidget(m_tabs);
    column->addWidget(m_search);
    addContent(top, 0);
    addContent(list);
    setFocusProxy(list);
}

void SavePanel::showListing(Listing listing) {
    m_tabs->setCurrentIndex(static_cast<int>(listing));
}

void SavePanel::focusSearch() {
    showListing(Listing::Tes);
    m_search->setFocus();
    m_search->selectAll();
}

} // namespace tickscope::ui
