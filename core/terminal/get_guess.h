// Every prompt for a Hangman guess, and every read of one.
#pragma once

#include <string>
#include <vector>

#include "core/words/word_list.h"

namespace unsolved {

/// @brief Prompts until it has an English letter that has not been tried. `É` is read as `e`.
/// @param prevGuesses The letters tried so far.
/// @return A letter from a to z, or 0 at the end of input.
char getGuess(std::string prevGuesses);

/// @brief Prompts until it has a letter of any alphabet that has not been tried.
/// @param prevGuesses The letters tried so far.
/// @param list Holds the phrase. It says what a letter is, which are the same guess, and which are slips.
/// @return The letter, or an empty string at the end of input.
std::string getGuess(const std::vector<std::string>& prevGuesses, const WordList& list);

/// Drops the characters that were typed ahead and not used, so that they do not fall into another game.
void forgetTypedAhead();

}  // namespace unsolved
