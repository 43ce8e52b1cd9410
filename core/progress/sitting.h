// Which words one sitting of Review asks for.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/progress/memory.h"

namespace unsolved::progress {

inline constexpr std::size_t maxWordsInSitting = 15;

struct Remembered {
  std::string key;
  Memory memory;
};

/// The keys of the weakest words that are due: the lowest box first, and within a box the one that has waited longest.
/// All are in the language of the first, because a sitting has one voice and one keyboard.
std::vector<std::string> chooseSitting(const std::vector<Remembered>& words, Day today);

}  // namespace unsolved::progress
