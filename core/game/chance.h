#pragma once

#include "core/game/game.h"

// Chance has no state: every random source gives the luck. A draw that decides something takes a step, and comes with
// the words for what it decides. Those may have blanks, and `{drawn}` for the number.
namespace tickscope {

/// For the draws that only scatter a position or a motion.
inline double luckOf(const Game& game) {
    return game.world.registers().luck.value_or(game.settings.luck);
}

inline float floatLuckOf(const Game& game) {
    return static_cast<float>(luckOf(game));
}

/// The luck for a draw that decides something, which an edit may have set for this one alone.
inline double takeLuck(Game& game) {
    game.recorder.drawPoint();
    if (const std::optional<double> once = game.world.registers().nextLuck) [[unlikely]] {
        game.world.editRegisters([](Registers& registers) { registers.nextLuck.reset(); });
        return *once;
    }
    return luckOf(game);
}

inline void noteDraw(Game& game, BlockPos pos, const Draw& draw, int number) {
    game.recorder.effect({StepKind::Draw, pos, game.recorder.attach(draw), static_cast<std::uint16_t>(number)});
}

inline int drawNumber(Game& game, BlockPos pos, const Draw& draw) {
    const int number = draw.first + static_cast<int>(takeLuck(game) * draw.outOf);
    noteDraw(game, pos, draw, number);
    return number;
}

/// One of `count` numbers, from `first` up.
inline int pick(Game& game, BlockPos pos, int first, int count, std::string_view says) {
    return drawNumber(game, pos, {.outOf = count, .first = first, .yes = says});
}

/// Whether a number below `outOf` is below `hits`. It takes no step if that is certain either way.
inline bool happens(Game& game, BlockPos pos, int hits, int outOf, std::string_view yes, std::string_view no) {
    return hits > 0 && (hits >= outOf || drawNumber(game, pos, {outOf, hits, 0, yes, no}) < hits);
}

/// Whether a random float is at most so many tenths.
inline bool happensInTenths(Game& game, BlockPos pos, int tenths, std::string_view yes, std::string_view no) {
    const double luck = takeLuck(game);
    const bool hits = static_cast<float>(luck) <= static_cast<float>(tenths) / 10;
    const int tenth = static_cast<int>(luck * 10);
    noteDraw(game, pos, {10, tenths, 0, yes, no}, hits ? std::min(tenth, tenths - 1) : std::max(tenth, tenths));
    return hits;
}

} // namespace tickscope
