#include "core/storage/te_nbt.h"

#include <nlohmann/json.hpp>

namespace tickscope {
namespace {

void appendText(std::string& text, const nlohmann::json& part, int depthLeft) {
    if (part.is_string()) {
        text += part.get_ref<const std::string&>();
    } else if (part.is_array() && depthLeft > 0) {
        for (const nlohmann::json& element : part) {
            appendText(text, element, depthLeft - 1);
        }
    } else if (part.is_object() && depthLeft > 0) {
        for (const char* key : {"text", "translate", "extra"}) {
            if (const auto member = part.find(key); member != part.end()) {
                appendText(text, *member, depthLeft - 1);
            }
        }
    }
}

} // namespace

std::string plainSignText(const std::string& stored) {
    constexpr int deepest = 32;
    const nlohmann::json parsed = nlohmann::json::parse(stored, nullptr, false);
    if (!parsed.is_string() && !parsed.is_object() && !parsed.is_null() &&
        (!parsed.is_array() || stored.find('"') == std::string::npos)) {
        return stored;
    }
    std::string text;
    appendText(text, parsed, deepest);
    return text;
}

} // namespace tickscope
