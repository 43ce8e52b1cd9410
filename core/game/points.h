// What a team scores.
#pragma once

namespace unsolved {

/// In Hangman each tile revealed is a point, and finishing the phrase earns this many more.
inline constexpr int finishingBonus = 3;

/// In Scramble and Spell each word of a right answer earns this many.
inline constexpr int pointsPerWord = 2;

}  // namespace unsolved
