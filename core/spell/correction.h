// A misspelling lined up with the right spelling.
#pragma once

#include <string_view>
#include <vector>

#include "core/game/view.h"
#include "core/text/alphabet.h"

namespace unsolved::spell {

struct Correction {
  /// The fewest changes that turn one into the other. Extra letters side by side share a column.
  std::vector<CorrectionColumn> columns;
  Mistake mistake = Mistake::None;  ///< Of the whole answer. Any number of accents is still Accent.
};

Correction correct(std::string_view typed, std::string_view word, const Alphabet& alphabet);

}  // namespace unsolved::spell
