// The screen keys for a round: enough to win it, and nothing that tells which of them will.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/base/random.h"
#include "core/words/word_list.h"

namespace unsolved {

enum class KeyUnit : std::uint8_t {
  Guess,  ///< A key is a letter's first code point, as in Hangman.
  Tile,   ///< A key is a whole letter or a digit, as in Scramble.
};

/// The language's alphabet, unless the list makes no use of it. Whatever else `words` need follows among decoys.
std::vector<std::string> makeKeys(const WordList& list, const std::vector<WordIndex>& words, KeyUnit unit,
                                  Random& random);

}  // namespace unsolved
