// What a move gives back, in any game: a new state and a code for what happened.
#pragma once

#include <cstdint>

namespace unsolved {

enum class Outcome : std::uint8_t {
  Right,
  Wrong,
  Hinted,
  Done,  ///< A move that is neither right nor wrong, such as a shuffle.
  // The rest cost nothing and leave the state as it was.
  NotALetter,
  Repeated,
  WrongCount,
  ListAsked,
  QuitAsked,
  NotNow,       ///< The move does not apply, such as a guess after the round is over.
  OtherScript,  ///< A guess in a script that neither the language nor any entry uses.
  LoneJamo,     ///< A guess that is only part of a Hangul syllable.
  Miscopied,    ///< The copy of a missed word is not right either.
};

enum class Status : std::uint8_t { Playing, Won, Lost };

template <typename State>
struct Turn {
  State state;
  Outcome outcome;
};

}  // namespace unsolved
