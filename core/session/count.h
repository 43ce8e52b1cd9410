// The counts that a session keeps: rounds, right answers, hints and scores.
#pragma once

#include <algorithm>

namespace unsolved {

/// Beyond any real game, and far enough from INT_MAX that counting on cannot overflow.
inline constexpr int highestCount = 1'000'000'000;

/// It stops at the highest, so that a save which loads cannot be played into one which does not.
constexpr void countOn(int& count, int step = 1) { count = std::min(count + step, highestCount); }

}  // namespace unsolved
