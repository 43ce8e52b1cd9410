// Words that shuffled tiles must not spell by chance.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text/alphabet.h"

namespace unsolved {

class RudeWords {
 public:
  RudeWords(const std::vector<std::string>& words, const Alphabet& alphabet);

  /// Whether one of them stands anywhere in `letters`.
  [[nodiscard]] bool occurIn(std::u32string_view letters) const;

 private:
  /// Sorted, and none begins with another, so only the nearest one can be the start of a text.
  std::vector<Spelling> spellings_;
};

}  // namespace unsolved
