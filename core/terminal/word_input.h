// Filling a word list from the keyboard or from a file. Both throw a Refusal for a list that cannot be played.
#pragma once

#include <filesystem>

#include "core/words/word_list.h"

namespace unsolved {

/// Reads words until an empty line follows the fifth. False if the input ends first.
bool askForWords(WordList& list);

/// Reads one entry a line. A CSV table, such as a list that the page exported, is refused with what to do instead.
void readWordFile(const std::filesystem::path& path, WordList& list);

}  // namespace unsolved
