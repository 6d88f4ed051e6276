#include "core/sync/sync_words.h"

#include "core/support/text.h"
#include "core/sync/sync_lines.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

std::string filledIn(std::string_view pattern, const SyncModel* model, const SyncEvent& event) {
    const BlockPos pos = event.pos.value_or(BlockPos{});
    const Message* message = event.message.get();
    std::string_view protocol;
    std::string_view player;
    std::string_view tardis;
    std::string_view property;
    std::string_view component;
    std::string packet;
    if (model != nullptr) {
        protocol = model->protocol.name;
        player = event.player != nobody ? model->playerName(event.player) : "A player who is not in the scenario";
        tardis = event.tardis != nobody ? model->tardisName(event.tardis) : "a TARDIS that is not in the scenario";
        packet = message != nullptr ? messageText(*model, *message) : "";
        if (event.property) {
            property = model->schema.nameOf(*event.property);
            component = model->schema.components()[model->schema.properties()[*event.property].holder].id;
        }
    }
    const std::size_t bytes = message != nullptr && message->packet ? message->packet->bytes.size() : 0;
    return fmt::format(fmt::runtime(pattern), fmt::arg("protocol", protocol), fmt::arg("player", player),
                       fmt::arg("tardis", tardis), fmt::arg("property", property), fmt::arg("component", component),
                       fmt::arg("packet", packet), fmt::arg("bytes", groupedDigits(static_cast<long long>(bytes))),
                       fmt::arg("value", syncValueText(event.value)), fmt::arg("number", groupedDigits(event.number)),
                       fmt::arg("pos", toString(pos)), fmt::arg("chunk", chunkText(ChunkPos::containing(pos))));
}

} // namespace

std::string partsText(const TardisSchema& schema, const TardisParts& parts) {
    std::string text;
    for (const ComponentIndex component : parts.components) {
        text.append(text.empty() ? "" : ", ").append(schema.components()[component].id);
    }
    for (const PropertyIndex property : parts.properties) {
        text.append(text.empty() ? "" : ", ").append(schema.nameOf(property));
    }
    return text;
}

std::string_view kindText(const Message& message) {
    switch (message.why) {
    case Why::ChunkData:
        return "[chunk]";
    case Why::BlockUpdate:
        return "[block]";
    case Why::ShowLink:
        return "[link]";
    case Why::Disconnect:
        return "[disconnect]";
    default:
        return nameOf(message.packet->kind);
    }
}

std::string contentText(const SyncModel& model, const Message& message) {
    if (message.why == Why::ChunkData) {
        return chunkText(ChunkPos::containing(*message.pos));
    }
    if (message.packet && isPartial(message.packet->kind)) {
        return partsText(model.schema, message.packet->parts);
    }
    const std::vector<TardisIndex>& tardises = message.tardises();
    return tardises.size() == 1 ? std::string(model.tardisName(tardises.front()))
           : message.packet     ? fmt::format("{} TARDISes", tardises.size())
                                : "";
}

std::string messageText(const SyncModel& model, const Message& message) {
    const std::string content = contentText(model, message);
    return std::string(kindText(message)) + (content.empty()  ? ""
                                             : message.packet ? '(' + content + ')'
                                                              : ' ' + content);
}

std::string chunkText(ChunkPos chunk) {
    return fmt::format("{},{}", chunk.x, chunk.z);
}

std::string briefText(const SyncModel* model, const SyncEvent& event) {
    return filledIn(syncLines()[static_cast<std::size_t>(event.why)].brief, model, event);
}

std::string sentenceText(const SyncModel* model, const SyncEvent& event) {
    return filledIn(syncLines()[static_cast<std::size_t>(event.why)].sentence, model, event);
}

} // namespace tickscope
