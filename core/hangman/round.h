// One round of Hangman, as a value, and the moves that lead from one value to the next.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/random.h"
#include "core/base/result.h"
#include "core/base/turn.h"
#include "core/game/settings.h"
#include "core/text/alphabet.h"

namespace unsolved::hangman {

struct Round {
  std::string phrase;
  std::string unsolved;                       ///< Assigned from setupUnsolved and updateUnsolved alone.
  std::vector<std::string> guesses{};         ///< In lower case and in the order tried, hints included.
  std::vector<std::string> wrongSolutions{};  ///< Kept so that the same try is not charged twice.
  int wrongGuessesAllowed = defaultWrongGuesses;
  int wrongGuessesLeft = defaultWrongGuesses;

  bool operator==(const Round&) const = default;
};

/// Refuses a phrase that has no letter, is too long or is not UTF-8.
Result<Round> start(std::string phrase, const Alphabet& alphabet, int wrongGuesses = defaultWrongGuesses);

Status status(const Round& round);

/// One for each place that is still hidden.
Characters hiddenLetters(const Round& round, const Alphabet& alphabet);

/// Whether one of `letters` is the same guess as `letter`.
bool isAmong(const std::vector<std::string>& letters, const Character& letter, const Alphabet& alphabet);

/// Right, Wrong, NotALetter or Repeated.
Turn<Round> guess(Round round, std::string_view letter, const Alphabet& alphabet);

/// Tries the whole phrase, of which only letters and digits count. Right, Wrong (one miss), NotALetter or Repeated.
Turn<Round> solve(Round round, std::string_view attempt, const Alphabet& alphabet);

/// A hint costs a miss, and is never allowed to cost the last one.
bool canHint(const Round& round);

/// Reveals one of the hidden letters, wherever it stands.
Turn<Round> hint(Round round, const Alphabet& alphabet, Random& random);

}  // namespace unsolved::hangman
