// The level of a game that adapts to its player.
#pragma once

#include <cstdint>

namespace unsolved {

enum class LevelChange : std::uint8_t { None, Up, Down };

struct Level {
  int value = 0;
  int run = 0;                             ///< Right answers in a row if positive, wrong ones if negative.
  LevelChange change = LevelChange::None;  ///< What the last answer did.

  bool operator==(const Level&) const = default;
};

}  // namespace unsolved
