// One try at one word: the unit of a session's record.
#pragma once

#include <cstdint>
#include <string>

namespace unsolved {

/// How the player is told which word to write.
enum class Prompt : std::uint8_t {
  None,  ///< The game shows a puzzle instead.
  Hear,
  Clue,
  Look,
  Automatic,  ///< Only as a setting: the game chooses for each word.
};

/// A local calendar date, as days since 1 January 1970. It comes from outside, since the core has no clock.
using Day = int;

struct Attempt {
  std::string word;   ///< Its text, so that the attempt outlives an edit of the list.
  int tryNumber = 1;  ///< 2 when a missed word has come back.
  bool isRight = false;
  std::string typed{};   ///< The answer given, or the letters tried. Empty if the player gave up.
  int hints = 0;         ///< How many were taken in its round.
  int level = 0;         ///< The level after it, in a game that has levels.
  bool sawList = false;  ///< Whether the player opened the list during its round.
  Prompt prompt = Prompt::None;
  Day day = 0;  ///< When its round was dealt.

  [[nodiscard]] bool hadHelp() const { return hints > 0 || sawList; }
  bool operator==(const Attempt&) const = default;
};

}  // namespace unsolved
