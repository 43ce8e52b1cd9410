// Text as a spelling test reads it, which is more strictly than a guess or a tile.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text/alphabet.h"

namespace unsolved {

/// A grapheme cluster, and the form in which it is compared.
struct ExactCharacter {
  const Character* character;
  /// Empty if it does not count: an extra space, or any sign but an apostrophe or a hyphen. A ligature's key is those
  /// of its letters, one after the other.
  std::u32string key;
};

using ExactText = std::vector<ExactCharacter>;

struct ExactPair {
  ExactText word;
  ExactText typed;
};

/// Reads a word and an answer to it, so that two right ways of writing one thing get the same keys.
ExactPair readExactly(std::string_view word, std::string_view typed, const Alphabet& alphabet);

/// Whether it is a space, an apostrophe or a hyphen, of any shape.
bool joinsOrPartsWords(const Character& character);

/// Whether two different letters are one letter with other accents, by the language's own account.
bool differOnlyByAccent(const Character& a, const Character& b, const Alphabet& alphabet);

}  // namespace unsolved
