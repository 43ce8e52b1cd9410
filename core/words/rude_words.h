// Words that shuffled tiles must not spell by chance.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text/alphabet.h"

namespace unsolved {

class RudeWords {
 public:
  /// The alphabet must outlive it.
  RudeWords(const std::vector<std::string>& words, const Alphabet& alphabet);

  /// Whether one of them stands anywhere in `letters`.
  [[nodiscard]] bool occurIn(std::u32string_view letters) const;

 private:
  [[nodiscard]] Spelling asRead(Spelling letters) const;

  /// Sorted, and none begins with another, so only the nearest one can be the start of a text.
  std::vector<Spelling> spellings_;
  /// Set if it has named letters. The tiles s and h read as the tile sh does, so both sides are then spelled out.
  const Alphabet* spellsOut_;
};

}  // namespace unsolved
