// Whether an answer spells a word.
#pragma once

#include <string_view>

#include "core/words/word_list.h"

namespace unsolved::spell {

/// Whether it is worth judging: UTF-8, within the limit, and with a letter or a digit.
bool isAnswer(std::string_view typed, const Alphabet& alphabet);

/// Letters, digits, apostrophes, hyphens and the spaces between words count. Accents count if they do in the alphabet.
bool spells(std::string_view typed, std::string_view word, const Alphabet& alphabet);

/// An entry that `typed` spells and that has the same clue as `word`, or unlistedWord.
WordIndex synonymSpelt(std::string_view typed, WordIndex word, const WordList& list);

}  // namespace unsolved::spell
