#pragma once

#include "core/blocks/position.h"

#include <cmath>

// Points and boxes between the cells. Each sum and product is in the game's order, since rounding shows in traces.
namespace tickscope {

/// Far outside any world, with room left to add to it.
inline constexpr int farthestCell = 1 << 30;

/// As Java's cast: it cuts the fraction off, stops at the ends of the range, and makes 0 of what is not a number.
constexpr int truncated(double value) {
    if (value * value < double{farthestCell} * farthestCell) [[likely]] {
        return static_cast<int>(value);
    }
    return value > 0 ? farthestCell : value < 0 ? -farthestCell : 0;
}

/// For a value that an int can hold.
constexpr int flooredInRange(double value) {
    const auto whole = static_cast<int>(value);
    return whole - int{value < whole};
}

constexpr int floored(double value) {
    return value * value < double{farthestCell} * farthestCell ? flooredInRange(value) : truncated(value);
}

/// The game takes most square roots with the precision of a float.
inline double coarseRoot(double value) {
    return static_cast<float>(std::sqrt(value));
}

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    static constexpr Vec3 cornerOf(BlockPos cell) {
        return {static_cast<double>(cell.x), static_cast<double>(cell.y), static_cast<double>(cell.z)};
    }
    static constexpr Vec3 all(double value) { return {value, value, value}; }

    constexpr double& operator[](Axis axis) { return axis == Axis::X ? x : axis == Axis::Y ? y : z; }
    constexpr double operator[](Axis axis) const { return axis == Axis::X ? x : axis == Axis::Y ? y : z; }

    friend constexpr bool operator==(const Vec3&, const Vec3&) = default;
    friend constexpr Vec3 operator+(const Vec3& a, const Vec3& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(const Vec3& a, const Vec3& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator*(const Vec3& a, const Vec3& b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
    friend constexpr Vec3 operator*(const Vec3& a, double factor) { return a * all(factor); }
    friend constexpr Vec3 operator/(const Vec3& a, double by) { return {a.x / by, a.y / by, a.z / by}; }

    constexpr BlockPos cell() const {
        if (lengthSquared() < double{farthestCell} * farthestCell) [[likely]] {
            return {flooredInRange(x), flooredInRange(y), flooredInRange(z)};
        }
        return {floored(x), floored(y), floored(z)};
    }
    constexpr double lengthSquared() const { return x * x + y * y + z * z; }
    /// Seen from above.
    constexpr double flatLengthSquared() const { return x * x + z * z; }

    /// Nothing if it is very short.
    Vec3 normalised() const {
        const double length = coarseRoot(lengthSquared());
        return length < 1.0E-4 ? Vec3{} : *this / length;
    }
};

/// A box along the axes.
struct Aabb {
    Vec3 min;
    Vec3 max;

    friend constexpr bool operator==(const Aabb&, const Aabb&) = default;

    constexpr Aabb moved(const Vec3& by) const { return {min + by, max + by}; }
    constexpr Aabb grown(const Vec3& by) const { return {min - by, max + by}; }
    /// With all that it passes through on the way.
    constexpr Aabb swept(const Vec3& by) const {
        return {min + Vec3{std::min(0.0, by.x), std::min(0.0, by.y), std::min(0.0, by.z)},
                max + Vec3{std::max(0.0, by.x), std::max(0.0, by.y), std::max(0.0, by.z)}};
    }

    /// Touching is not enough.
    constexpr bool overlapsAlong(Axis axis, const Aabb& other) const {
        // Either half alone would be a branch that is often mispredicted.
        return int{other.max[axis] > min[axis]} + int{other.min[axis] < max[axis]} == 2;
    }
    constexpr bool overlaps(const Aabb& other) const {
        return overlapsAlong(Axis::X, other) && overlapsAlong(Axis::Y, other) && overlapsAlong(Axis::Z, other);
    }
};

inline constexpr Aabb wholeCell{{}, Vec3::all(1)};

} // namespace tickscope
