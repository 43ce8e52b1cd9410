// How one player's Daily puzzles went: the scores, the streak, and which day's puzzle is next.
#pragma once

#include <cstdint>
#include <vector>

#include "core/game/attempt.h"

namespace unsolved::daily {

/// A puzzle that is left unfinished can still be finished this many days later, and counts for its own day.
inline constexpr int daysOfGrace = 1;

/// The page stores these numbers.
enum class Mark : std::uint8_t {
  Missed,
  Helped,  ///< Right, with a hint.
  Solved,
};

Mark markOf(const Attempt& attempt);

/// A day whose puzzle was begun, with a mark for each word that is over.
struct Played {
  Day day = 0;
  std::vector<Mark> marks{};
};

/// In any order, and no day twice. It may hold days after today, if the clock has been set back.
using Diary = std::vector<Played>;

/// The words that were right, with a hint or without.
int scoreOf(const Played& played);

struct Standing {
  Day dayToPlay = 0;    ///< Today, unless yesterday's puzzle is unfinished and today's not begun.
  int streak = 0;       ///< Days in a row whose puzzle was finished, with any score. Today's may be still to come.
  Day streakUntil = 0;  ///< The last day on which the streak can be kept up.
  int bestStreak = 0;
  int daysFinished = 0;
};

Standing standingOf(const Diary& diary, Day today);

}  // namespace unsolved::daily
