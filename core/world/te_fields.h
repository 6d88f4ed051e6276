#pragma once

#include "core/world/te_data.h"

namespace tickscope {

using TeFieldValue = std::variant<int, bool, float, std::string, std::vector<ItemStack>>;

/// One of the fields that the game saves of a TE. Traces, scenarios, the inspector and the editor all go by these.
struct TeField {
    std::string_view name;
    TeFieldValue value;
    /// The range of a number.
    int min = 0;
    int max = 0;
    /// The game leaves it out of the save as it is now.
    bool omitted = false;
};

/// In ASCII order of their names, without the TE's id and position.
std::vector<TeField> fieldsOf(const TeData& data);

/// Those of all types, sorted.
std::span<const std::string_view> teFieldNames();

/// Builds a TE as the game reads one, so whatever is not saved starts afresh.
/// `fields` are the type's own, in the order of fieldsOf.
TeData teFromFields(TeType type, const std::vector<TeField>& fields);

/// As in a trace: `1600`, `0.5`, `"Pig"` or `[0/4:0*8,1/263:0*2]`.
std::string toString(const TeFieldValue& value);

} // namespace tickscope
