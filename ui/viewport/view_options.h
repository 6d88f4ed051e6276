#pragma once

#include <memory>
#include <optional>

namespace tickscope::ui {

class UserTextures;

/// How the 3D view shows its blocks.
struct ViewOptions {
    /// The highest y that shows.
    std::optional<int> slice;
    /// All but containers and redstone fade to a veil.
    bool xRay = false;
    /// With neither, blocks are lit evenly.
    bool shadesBySkyLight = false;
    bool shadesByBlockLight = false;
    bool showsLightNumbers = false;
    /// The axes, and the notes in the corner.
    bool showsAids = true;
    /// Null for our own.
    std::shared_ptr<const UserTextures> textures;

    bool shades() const { return shadesBySkyLight || shadesByBlockLight; }
    bool needsLight() const { return shades() || showsLightNumbers; }
    bool isCutAway(int y) const { return slice && y > *slice; }

    friend bool operator==(const ViewOptions&, const ViewOptions&) = default;
};

} // namespace tickscope::ui
