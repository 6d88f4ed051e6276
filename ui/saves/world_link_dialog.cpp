#include "ui/saves/world_link_dialog.h"

#include "core/scenario/save_link.h"
#include "core/scenario/save_scenario.h"
#include "ui/display_text.h"
#include "ui/editing/forms.h"
#include "ui/main_window.h"
#include "ui/panels/scene_view.h"
#include "ui/saves/save_session.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace tickscope::ui {
namespace {

class ChunkEditor : public QWidget {
public:
    ChunkEditor(const QString& name, ChunkPos pos)
        : m_x(numberBox(name + " x", -farthest, farthest, pos.x)),
          m_z(numberBox(name + " z", -farthest, farthest, pos.z)) {
        setAccessibleName(name);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        for (const auto& [axis, box] : {std::pair("x", m_x), std::pair("z", m_z)}) {
            row->addWidget(mutedLabel(axis));
            row->addWidget(box, 1);
        }
    }

    ChunkPos chunk() const { return {m_x->value(), m_z->value()}; }

private:
    static constexpr int farthest = 2'000'000;

    QSpinBox* m_x;
    QSpinBox* m_z;
};

/// The link that the scenario has, or else the one that would give it the chunks of the open save that run now.
SaveLink proposedLink(const Scenario& scenario, const Save* save) {
    if (scenario.save || !scenario.terrain || save == nullptr || save->bounds) {
        return scenario.save.value_or(SaveLink{});
    }
    const ScenarioOverrides running{.dimension = scenario.terrain->dimension.name(), .area = scenario.area};
    try {
        return linkedScenarioOf(save->path, running).save.value_or(SaveLink{});
    } catch (const InputError&) {
        // Applying the form says what is wrong with it.
        return {.folder = save->path};
    }
}

/// An empty folder stands for no world.
Finish referTo(MainWindow& window, const std::string& folder,
               const std::optional<std::pair<ChunkPos, ChunkPos>>& chunks) {
    std::string warning;
    std::optional<SaveLink> link;
    if (!folder.empty()) {
        link = linkTo(folder, chunks, [&warning](const std::string& message) { warning = message; });
    }
    return [&window, link, warning] {
        Scenario edited = window.controller().scenario();
        edited.save = link;
        if (link) {
            edited.terrain = link->terrain;
            // An area with none of these chunks would leave the view and the lists empty.
            if (std::ranges::none_of(edited.terrain->chunks, [&](const auto& entry) {
                    return edited.area && edited.area->contains(entry.first.corner());
                })) {
                edited.area.reset();
            }
        }
        window.controller().edit(QObject::tr("change the world referred to"), std::move(edited));
        window.scene().notify(qText(warning));
    };
}

void showLinkForm(MainWindow& window, const SaveLink& link) {
    const auto [firstChunk, lastChunk] = link.chunks.value_or(std::pair<ChunkPos, ChunkPos>{});
    auto* dialog = new FormDialog(window, QObject::tr("Refer to a world"), QObject::tr("Apply"));
    auto* folder = new QLineEdit(qText(link.folder.string()));
    folder->setAccessibleName(QObject::tr("World"));
    folder->setPlaceholderText(QObject::tr("None: the file holds the chunks"));
    auto* browse = new QPushButton(QObject::tr("&Browse…"));
    browse->setAutoDefault(false);
    QObject::connect(browse, &QPushButton::clicked, folder, [dialog, folder] {
        const QString chosen =
            QFileDialog::getExistingDirectory(dialog, QObject::tr("A world's folder"), folder->text());
        folder->setText(chosen.isEmpty() ? folder->text() : chosen);
    });
    auto* place = new QWidget;
    place->setFocusProxy(folder);
    auto* row = new QHBoxLayout(place);
    row->setContentsMargins({});
    row->addWidget(folder, 1);
    row->addWidget(browse);

    auto* whole = new QCheckBox(QObject::tr("All of the world"));
    auto* first = new ChunkEditor(QObject::tr("From chunk"), firstChunk);
    auto* last = new ChunkEditor(QObject::tr("To chunk"), lastChunk);
    for (ChunkEditor* editor : {first, last}) {
        QObject::connect(whole, &QCheckBox::toggled, editor, &QWidget::setDisabled);
    }
    whole->setChecked(!link.chunks);
    QLabel* help = mutedLabel(QObject::tr("The scenario's file then names the world instead of holding its chunks.\n"
                                          "They are read anew now, and replace those that run.\n"
                                          "The world itself is never written."));
    dialog->addRow(folder->accessibleName(), place);
    dialog->addRow(QObject::tr("Chunks"), whole);
    dialog->addRow(first->accessibleName(), first);
    dialog->addRow(last->accessibleName(), last);
    dialog->addRow(help);

    dialog->askForJob([=, &window] {
        const BlockBox box = BlockBox::spanning(first->chunk().corner(), last->chunk().corner());
        const std::pair range{ChunkPos::containing(box.min), ChunkPos::containing(box.max)};
        return [&window, world = folder->text().toStdString(),
                chunks = whole->isChecked() ? std::nullopt : std::optional(range)](const JobLink& job) {
            Finish finish = referTo(window, world, chunks);
            job.throwIfStopped();
            return finish;
        };
    });
}

} // namespace

void askAboutWorldLink(MainWindow& window, const SaveSession& session) {
    window.runJob(QObject::tr("Reading the world"), [&window, scenario = window.controller().scenario(),
                                                     save = session.sharedSave()](const JobLink& job) {
        SaveLink link = proposedLink(scenario, save.get());
        job.throwIfStopped();
        return [&window, link = std::move(link)] { showLinkForm(window, link); };
    });
}

} // namespace tickscope::ui
