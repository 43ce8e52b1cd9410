// Turns and scores when a room plays in teams.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/game/points.h"
#include "core/session/count.h"

namespace unsolved {

inline constexpr int minTeams = 2;
inline constexpr int maxTeams = 6;

struct Teams {
  std::vector<int> scores;  ///< Empty when one player plays alone.
  std::uint32_t turn = 0;

  bool operator==(const Teams&) const = default;
};

/// Right or wrong, a move ends a team's turn, so that no team can run away with a round.
inline void endTurn(Teams& teams, int points) {
  if (teams.scores.empty()) return;
  countOn(teams.scores.at(teams.turn), points);
  teams.turn = static_cast<std::uint32_t>((teams.turn + 1) % teams.scores.size());
}

/// 1 for the lead. Teams with the same score share a place.
inline int placeOf(const Teams& teams, int score) {
  return 1 + static_cast<int>(std::ranges::count_if(teams.scores, [&](int other) { return other > score; }));
}

}  // namespace unsolved
