// How Scramble adapts: the level is the number of letters struck out.
#pragma once

#include <algorithm>
#include <cstdint>

#include "core/game/level.h"

namespace unsolved {

/// This many answers of a kind in a row move the level.
inline constexpr int runToMove = 2;

constexpr Level afterAnswer(Level level, bool wasRight, int highest) {
  const int step = wasRight ? 1 : -1;
  const int run = level.run * step > 0 ? level.run + step : step;
  if (run != runToMove * step) return {.value = level.value, .run = run};
  const int value = std::clamp(level.value + step, 0, highest);
  if (value == level.value) return {.value = value};
  return {.value = value, .change = wasRight ? LevelChange::Up : LevelChange::Down};
}

}  // namespace unsolved
