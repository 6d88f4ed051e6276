#pragma once

#include "core/game/words/step_pattern.h"

namespace tickscope {

/// The sentence for the steps that a pattern picks out. In each table the first phrase that matches wins.
struct Phrase {
    StepPattern pattern;
    /// With blanks such as `{te}` and `{pos}`; see fillBlanks.
    std::string_view text;
};

struct RuleLine {
    constexpr RuleLine(const char* code, const StepPattern& steps = {}, const StepPattern& presentIf = {},
                       bool variesByVersion = false)
        : text(code), takes(steps), only(presentIf), hasVersionBlank(variesByVersion) {}
    /// The line of a reason takes the steps that have that reason, and is lit for a call that has it as its verdict.
    constexpr RuleLine(const Reason& reason, const StepPattern& presentIf = {})
        : text(reason.code), takes(reason), only(presentIf), own(&reason) {}

    /// Two leading spaces make one level of indentation. It may have blanks.
    std::string_view text;
    /// The steps that this line takes, if any. The first line that matches is lit.
    StepPattern takes;
    /// The versions or blocks that have this line, if not all do.
    StepPattern only;
    /// A blank in it is filled differently from version to version.
    bool hasVersionBlank = false;
    const Reason* own = nullptr;
};

/// One function of the game as pseudo-code. In each table the first rule that matches wins.
struct Rule {
    /// The steps that run this function.
    StepPattern function;
    std::string_view title;
    std::initializer_list<RuleLine> lines;
    /// The sentence for the call itself, where no phrase or verdict has a better one.
    std::string_view says;
};

/// What a text may ask for in braces.
struct Blank {
    std::string_view name;
    std::string (*fill)(const StepScene& scene);
};

using Phrases = std::initializer_list<Phrase>;
using Rules = std::initializer_list<Rule>;
using Blanks = std::initializer_list<Blank>;

inline constexpr Rules noRules;
inline constexpr Phrases noPhrases;
inline constexpr Blanks noBlanks;

/// All that one part of the rules has to say.
struct Words {
    const Rules& rules = noRules;
    const Phrases& phrases = noPhrases;
    const Blanks& blanks = noBlanks;
};

/// Phrases that hold for any block, and so come before the families'.
Phrases overridingPhrases();

// The words of the engine's own parts, which come after the families'.
Words tickWords();
Words teCallWords();
Words teEffectWords();
Words cellWords();
Words entityWords();
Words commonWords();
/// Its phrases come before all others.
Words clientWords();

/// The families' words, then the engine's.
std::span<const Words> allWords();

/// The first matching phrase with its blanks filled; empty if none matches.
std::string phraseFor(Phrases phrases, const StepScene& scene);

/// Null if no rule has that function.
const Rule* ruleOf(const StepScene& function);

/// What the step does and why, with its blanks filled; empty if nothing has words for it.
std::string sentenceFor(const StepScene& scene);

/// Replaces each `{name}` with that fact about the step. `{^name}` is the same fact about its caller, and `{<name}`
/// about the step that the caller took before.
std::string fillBlanks(std::string_view text, const StepScene& scene);

/// What a draw decides if it gives that number.
std::string outcomeText(const StepScene& draw, int number);

/// "no ticks", "1 tick", "1,600 ticks"
std::string howMany(long long count, std::string_view noun);

/// "the hopper would react to a block update"
std::string gapText(Gap gap, int blockOrItem, ForeignIds foreign);

/// A block that the version lacks has its later name, unless it is a mod's.
std::string labelOf(BlockId id, const BlockSet& blocks, ForeignIds foreign);

} // namespace tickscope
