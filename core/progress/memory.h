// What one player knows of one word, and when to ask for it again.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "core/game/attempt.h"

namespace unsolved::progress {

/// The days for which a word rests in the first box, the second, and so on.
inline constexpr std::array restDays = {1, 2, 4, 8, 16};
inline constexpr int firstKnownBox = 4;
/// Where a word goes that was right in the fifth box. It is never due.
inline constexpr int retiredBox = restDays.size() + 1;

/// A word dated further ahead of today than this was dated by a wrong clock, or is being read by one.
inline constexpr int mostDaysAhead = 31;

struct Memory {
  int box = 0;  ///< 0 for a new word.
  Day day = 0;  ///< When it was put in its box.
  std::string misspelling{};

  bool operator==(const Memory&) const = default;
};

enum class Stage : std::uint8_t { New, Learning, Known };

Stage stageOf(const Memory& memory);

bool isDue(const Memory& memory, Day today);

/// The memory after an attempt at its word. Taking in the same attempt again changes nothing.
Memory remember(Memory memory, const Attempt& attempt);

}  // namespace unsolved::progress
