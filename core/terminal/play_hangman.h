// Hangman on standard input and output.
#pragma once

#include <optional>

#include "core/hangman/round.h"
#include "core/words/word_list.h"

namespace unsolved {

/// Asks until the phrase can be played. Nothing at the end of input.
std::optional<hangman::Round> askForPhrase(const Alphabet& alphabet);

/// `list` has the round's phrase among its entries.
void playHangman(hangman::Round round, const WordList& list);

}  // namespace unsolved
