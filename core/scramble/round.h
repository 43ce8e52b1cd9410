// One round of Scramble, as a value, and the moves that end it.
#pragma once

#include <string_view>
#include <vector>

#include "core/base/turn.h"
#include "core/scramble/challenge.h"
#include "core/scramble/level.h"

namespace unsolved::scramble {

struct Round {
  Challenge challenge;
  Level level{};
  Style style = Style::Classic;
  Status status = Status::Playing;
  std::vector<WordIndex> solution{};  ///< Once it is over: the player's words if they were right, else the drawn ones.
  std::vector<WordIndex> missed{};    ///< Once it is lost: the drawn words that the player did not name.
  int levelsOwed = 0;                 ///< What this style's cap took off the level. See Settings::defersStyle.

  bool operator==(const Round&) const = default;
};

/// Right or Wrong ends the round and moves the level. WrongCount, ListAsked (`?`) and QuitAsked (`quit`) do not.
Turn<Round> answer(Round round, std::string_view typed, const WordList& list);

/// Gives up on the puzzle, which is a miss.
Turn<Round> skip(Round round, const WordList& list);

}  // namespace unsolved::scramble
