// Small checks on values that came from a save.
#pragma once

#include <algorithm>
#include <vector>

#include "core/words/word_list.h"

namespace unsolved {

constexpr bool isBetween(int value, int least, int most) { return value >= least && value <= most; }

inline bool areListed(const std::vector<WordIndex>& words, const WordList& list) {
  return std::ranges::all_of(words, [&](WordIndex word) { return word < list.size(); });
}

}  // namespace unsolved
