#pragma once

#include "core/blocks/block_text.h"
#include "ui/viewport/viewport.h"

#include <QImage>
#include <QPixmap>

#include <algorithm>
#include <map>

namespace tickscope::ui::test {

/// Copies the section that it writes to, as a world does.
inline void fill(SceneContent& content, const BlockBox& box, Cell cell) {
    std::map<BlockPos, std::shared_ptr<Section>> written;
    box.forEach([&](BlockPos pos) {
        const BlockPos origin{pos.x & ~15, pos.y & ~15, pos.z & ~15};
        std::shared_ptr<Section>& copy = written[origin];
        if (!copy) {
            const auto old = std::ranges::find(content.sections, origin, &SceneSection::origin);
            SceneSection& section =
                old != content.sections.end() ? *old : content.sections.emplace_back(SceneSection{origin});
            copy = section.cells ? std::make_shared<Section>(*section.cells) : std::make_shared<Section>();
            section.cells = copy;
        }
        copy->cells[Section::indexOf(pos)] = cell;
    });
}

inline void put(SceneContent& content, BlockPos pos, std::string_view block) {
    fill(content, {pos, pos}, parseBlock(block, content.blockSet()));
}

inline QImage picture(Viewport& view) {
    return view.grab().toImage();
}

inline QColor colourAt(Viewport& view, BlockPos pos) {
    return picture(view).pixelColor(view.pointOf(pos).value().toPoint());
}

inline constexpr BlockPos spot{8, 64, 8};

inline bool isRed(const QColor& colour) {
    return colour.red() > 2 * colour.green() && colour.red() > 2 * colour.blue();
}

} // namespace tickscope::ui::test
