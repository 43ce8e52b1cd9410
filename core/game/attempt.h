// One try at one word: the unit of a session's record.
#pragma once

#include <string>

namespace unsolved {

struct Attempt {
  std::string word;   ///< Its text, so that the attempt outlives an edit of the list.
  int tryNumber = 1;  ///< 2 when a missed word has come back.
  bool isRight = false;
  std::string typed{};  ///< The answer given, or the letters tried. Empty if the player gave up.
  int hints = 0;        ///< How many were taken in its round.
  int level = 0;        ///< The level after it, in a game that has levels.

  bool operator==(const Attempt&) const = default;
};

}  // namespace unsolved
