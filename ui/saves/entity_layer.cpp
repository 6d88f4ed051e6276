#include "ui/saves/entity_layer.h"

#include "core/storage/terrain.h"
#include "ui/controller.h"
#include "ui/display_text.h"
#include "ui/models/stored_rows.h"
#include "ui/viewport/chosen_area.h"
#include "ui/viewport/overlay/chip.h"
#include "ui/viewport/viewport.h"

#include <QEvent>
#include <QPainter>

namespace tickscope::ui {
namespace {

class EntityLayer : public QWidget {
public:
    EntityLayer(const Controller& controller, Viewport& viewport) : QWidget(&viewport), m_viewport(viewport) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        viewport.installEventFilter(this);
        controller.watch(this, Changed::Scenario, [this, &controller] { collect(controller.scenario()); });
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            resize(m_viewport.size());
        }
        return false;
    }

    /// The ones nearest to what the camera looks at get a mark, and a name where there is room for it.
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr std::ptrdiff_t mostMarks = 200;
        constexpr std::size_t mostNames = 8;
        const CameraPose pose = m_viewport.cameraPose();
        const auto last = m_entities.begin() + std::min(mostMarks, std::ssize(m_entities));
        std::ranges::partial_sort(m_entities, last, {}, [&](const SceneFlag& entity) {
            return std::hypot(entity.pos.x - pose.x, entity.pos.y - pose.y, entity.pos.z - pose.z);
        });
        const Theme& theme = Theme::of(palette());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        std::vector<QRectF> names;
        for (const SceneFlag& entity : std::span(m_entities.begin(), last)) {
            const std::optional<QPointF> point = m_viewport.pointOf(entity.pos);
            if (!point || !QRectF(rect()).contains(*point)) {
                continue;
            }
            painter.setPen(QPen(theme.text, 1.2));
            painter.setBrush(theme.surface);
            painter.drawPolygon(QPolygonF{{0, -4.5}, {4.5, 0}, {0, 4.5}, {-4.5, 0}}.translated(*point));
            QRectF plate(QPointF(), chipSize(entity.label));
            plate.moveCenter(*point + QPointF(plate.width() / 2 + 7, 0));
            if (names.size() < mostNames && QRectF(rect()).contains(plate) &&
                std::ranges::none_of(names, [&](const QRectF& other) { return other.intersects(plate); })) {
                paintChip(painter, plate.toRect(), entity.label,
                          {withAlpha(theme.surface, 0.8F), theme.border, theme.mutedText});
                names.push_back(plate);
            }
        }
    }

private:
    void collect(const Scenario& scenario) {
        const Terrain* terrain = scenario.terrain.get();
        m_entities.clear();
        update();
        if (terrain == nullptr) {
            return;
        }
        for (const auto& [pos, chunk] : terrain->chunks) {
            for (const nbt::Compound& entity : chunk.entities) {
                const BlockPos cell = entityPosOf(entity.view());
                if (!runs(entity.view(), *terrain) && isInArea(scenario.area, cell)) {
                    m_entities.push_back({cell, shortenedForChip(qText(entity["id"].text()))});
                }
            }
        }
    }

    Viewport& m_viewport;
    std::vector<SceneFlag> m_entities;
};

} // namespace

QWidget* addEntityLayer(const Controller& controller, Viewport& viewport) {
    return new EntityLayer(controller, viewport);
}

} // namespace tickscope::ui
