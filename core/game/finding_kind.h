#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace tickscope {

enum class FindingKind : std::uint8_t {
    // States, judged at the end of each tick.
    Orphan,
    Duplicate,
    Unlisted,
    MissingTe,
    WrongType,
    NoContainer,
    BrokenPiston,
    InvalidMeta,

    // Events, reported as they happen.
    HiddenTe,
    NoWorld,
    SweptLive,
    LookupUpdate,
    Crash,
    Edge,
    Unmodelled,

    /// Lasts as a state does, but comes to light only once nothing is under way that could mend it.
    Ghost,

    // What became of a block or an item, judged at the end of each tick.
    Dupe,
    Loss,
    Transmuted,

    // Events of the TARDIS protocols.
    PacketBurst,
    NeedlessResend,
    HolderSent,
    ChainedSend,
    RedundantSend,
    StaleCopy,
    UnknownTardis
};

inline constexpr std::array<std::string_view, 26> findingKindNames{
    "orphan",       "duplicate",    "unlisted",       "missing-te", "wrong-type",    "no-container", "broken-piston",
    "invalid-meta", "hidden-te",    "no-world",       "swept-live", "lookup-update", "crash",        "edge",
    "unmodelled",   "ghost",        "dupe",           "loss",       "transmuted",    "packet-burst", "needless-resend",
    "holder-sent",  "chained-send", "redundant-send", "stale-copy", "unknown-tardis"};

constexpr std::string_view nameOf(FindingKind kind) {
    return findingKindNames[static_cast<std::size_t>(kind)];
}

constexpr bool isAboutState(FindingKind kind) {
    return kind <= FindingKind::InvalidMeta;
}

/// It holds from its cause until something ends it.
constexpr bool lasts(FindingKind kind) {
    return isAboutState(kind) || kind == FindingKind::Ghost;
}

constexpr bool isAboutMatter(FindingKind kind) {
    return kind >= FindingKind::Dupe && kind <= FindingKind::Transmuted;
}

constexpr bool isSync(FindingKind kind) {
    return kind >= FindingKind::PacketBurst;
}

} // namespace tickscope
