#include "core/scenario/hand_json.h"

#include "core/blocks/items.h"
#include "core/scenario/json_reading.h"

namespace tickscope {

Hand readHand(const JsonObject& action, GameVersion version) {
    const auto readAngle = [](JsonValue angle) {
        return static_cast<float>(angle.number(-largestHandAngle, largestHandAngle));
    };
    const JsonValue item = action["item"];
    const JsonValue face = action["face"];
    const std::string text =
        item.is(JsonDocument::Kind::Number) ? std::to_string(readInteger<std::int16_t>(item)) : readText(item);
    const auto [x, y, z] =
        readTriple(action["from"], [](JsonValue number) { return number.number(-maxCoordinate, maxCoordinate); });
    Hand hand{.item = item.blamedFor([&] { return parseItemKind(text); }),
              .face = face.is(JsonDocument::Kind::Text) ? allFacings[face.oneOf("face", facingNames)]
                                                        : static_cast<Facing>(face.integer(0, 5)),
              .feet = {x, y, z},
              .yaw = readAngle(action["yaw"])};
    readOptional(action, "pitch", hand.pitch, readAngle);
    item.blamedFor([&] { checkHeldItem(hand.item.id, version); });
    return hand;
}

void addHand(ObjectText& action, const Hand& hand) {
    action.addText("item", fmt::format("{}:{}", hand.item.id, hand.item.damage))
        .add("face", static_cast<int>(hand.face))
        .add("from", fmt::format("[{}, {}, {}]", realJson(hand.feet.x), realJson(hand.feet.y), realJson(hand.feet.z)))
        .add("yaw", fmt::format("{}", hand.yaw))
        .addIf(hand.pitch != 0, "pitch", fmt::format("{}", hand.pitch));
}

} // namespace tickscope
