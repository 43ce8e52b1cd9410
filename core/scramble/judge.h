// Judging a Scramble answer by what the player can see, and not by the words that happened to be drawn.
#pragma once

#include <string_view>
#include <vector>

#include "core/base/turn.h"
#include "core/scramble/tiles.h"
#include "core/words/word_list.h"

namespace unsolved {

/// Room for the longest entries, and for as many spaces again.
inline constexpr std::size_t maxAnswerCharacters = 2 * maxWordsInPuzzle * maxEntryCharacters;

struct Verdict {
  Outcome outcome;                 ///< Right, Wrong or WrongCount.
  std::vector<WordIndex> words{};  ///< The entries that a right answer names.
};

/// An answer is right if it can be read as `count` different entries that fit the tiles. Failing that it is a miss only
/// if every best reading has `count` words, a best reading being one that leaves the fewest words off the list.
/// Words are compared whole, so `soeur` names `sœur`. Text that is too long or not UTF-8 has no words.
Verdict checkAnswer(const WordList& list, const Tiles& tiles, std::size_t count, std::string_view answer);

/// Whether the answer holds this entry, whatever else it holds.
bool mentions(const WordList& list, std::string_view answer, WordIndex word);

/// Whether `letters` are as many as the tiles, and include each of the tiles' `visible` ones.
bool fits(Spelling letters, std::size_t tileCount, const Spelling& visible);

}  // namespace unsolved
