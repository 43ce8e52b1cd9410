// Hangman on standard input and output.
#pragma once

#include <optional>

#include "core/hangman/round.h"

namespace unsolved {

/// Asks until the phrase can be played. Nothing at the end of input.
std::optional<hangman::Round> askForPhrase(const Alphabet& alphabet);

void playHangman(hangman::Round round, const Alphabet& alphabet);

}  // namespace unsolved
