#pragma once

#include "core/debugger/doctor/examination.h"

namespace tickscope {

/// Holds the tags of one thing to the types that the game asks for.
class TagCheck {
public:
    /// The chunk itself.
    explicit TagCheck(Examination& exam) : m_exam(exam), m_pos(exam.chunk.corner()) {}
    /// `noun` is such as "TE" or "entity", and follows the saved id.
    TagCheck(Examination& exam, std::string_view noun, nbt::Value id, BlockPos pos)
        : m_exam(exam), m_noun(noun), m_id(id), m_pos(pos) {}

    /// Returns whether it has that type by now, or is missing.
    bool require(nbt::Amendable& tags, TagRule rule) const;
    void require(nbt::Amendable& tags, std::span<const TagRule> rules) const;
    /// Requires a list of compounds, and lets `examine` look at each.
    void eachIn(nbt::Amendable& tags, std::string_view list, const std::function<void(nbt::Amendable&)>& examine) const;
    /// Requires a list of as many numbers as `fallback` has, which fills any gaps.
    void requireNumbers(nbt::Amendable& tags, TagRule elements, std::initializer_list<double> fallback) const;

    /// A `chunk-lost` finding. `fault` goes on from the thing's name.
    SaveFinding throwing(std::string_view fault, std::string line) const;
    /// "The Chest TE at 1,64,1"
    std::string name() const;
    BlockPos pos() const { return m_pos; }

private:
    Examination& m_exam;
    std::string_view m_noun;
    nbt::Value m_id;
    BlockPos m_pos;
};

/// As CraftBukkit prints it. The plain server has other names for its classes.
std::string classCastLine(std::string_view from, std::string_view to);
inline constexpr std::string_view nullPointerLine = "java.lang.NullPointerException";
std::string badIndexLine(std::optional<int> index = {});
/// For SaveFinding::throwers.
inline constexpr std::string_view chunkLoaders = "ChunkLoader ChunkRegionLoader McRegionChunkLoader AnvilChunkLoader";

} // namespace tickscope
