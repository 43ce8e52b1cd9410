// The Hangman puzzle string: a phrase with a `-` for each letter that is still hidden.
#pragma once

#include <string>
#include <string_view>

#include "core/base/result.h"
#include "core/text/alphabet.h"

namespace unsolved {

/// @brief Hides the letters of an English phrase.
/// @param phrase The secret phrase, in UTF-8.
/// @return The phrase with one `-` for each letter.
std::string setupUnsolved(std::string phrase);

/// @brief Reveals a letter of an English phrase, in either case and under any accent.
/// @param phrase The secret phrase, in UTF-8.
/// @param unsolved The puzzle so far.
/// @param guess A letter from a to z.
/// @return `unsolved` with every place of `guess` revealed. It is unchanged if `guess` is no letter, or if it is not as
/// long as the phrase.
std::string updateUnsolved(std::string phrase, std::string unsolved, char guess);

/// @brief Hides the letters of a phrase in any language.
/// @param phrase The secret phrase, in UTF-8.
/// @param alphabet Says what a letter is.
/// @return The phrase with one `-` for each letter.
std::string setupUnsolved(std::string_view phrase, const Alphabet& alphabet);

/// @brief Reveals a letter of a phrase in any language.
/// @param phrase The secret phrase, in UTF-8.
/// @param unsolved The puzzle so far.
/// @param guess One letter.
/// @param alphabet Says which letters are the same guess.
/// @return `unsolved` with every place of `guess` revealed, or Error::BadGuess, or Error::BadPuzzle.
Result<std::string> updateUnsolved(std::string_view phrase, std::string_view unsolved, std::string_view guess,
                                   const Alphabet& alphabet);

/// Whether a place of the puzzle hides its letter. A hyphen of the phrase itself does not.
inline bool isHidden(const Character& inPhrase, const Character& inPuzzle) {
  return inPhrase.isLetter() && inPuzzle.text == "-";
}

}  // namespace unsolved
