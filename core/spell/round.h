// One round of Spell, as a value. Its word is the session's card.
#pragma once

#include <string>

#include "core/base/turn.h"
#include "core/game/attempt.h"

namespace unsolved::spell {

struct Round {
  Prompt prompt = Prompt::Look;  ///< Hear, Clue or Look.
  bool isCovered = false;        ///< With Look: the word no longer shows.
  Status status = Status::Playing;
  std::string typed{};    ///< Once it is over: the answer, or nothing if the player did not know.
  bool mustCopy = false;  ///< It is lost, and the right spelling has yet to be copied.

  bool operator==(const Round&) const = default;
};

}  // namespace unsolved::spell
