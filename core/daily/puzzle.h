// Which words Daily asks on which day. Players compare results across releases, so none of this may ever change.
#pragma once

#include <cstddef>
#include <vector>

#include "core/game/attempt.h"
#include "core/game/settings.h"
#include "core/words/word_list.h"

namespace unsolved::daily {

inline constexpr std::size_t wordsInDaily = 5;

/// The fewest days after which a word comes again.
inline constexpr std::size_t daysBeforeRepeat = 300;

/// A round is a game on a list of this one word, started with this seed.
struct Round {
  Game game;
  WordIndex word;
  Seed seed;
};

/// A word each of four, five, six, seven and more letters. The words of each length come in a fixed shuffled order,
/// over and over, so a word waits as many days as there are words of its length. Fails with EmptyList if that is fewer
/// than daysBeforeRepeat.
Result<std::vector<Round>> puzzleOf(Day day, const WordList& list);

}  // namespace unsolved::daily
