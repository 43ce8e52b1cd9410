// The screen keys for spelling a word.
#pragma once

#include <string>
#include <vector>

#include "core/base/random.h"
#include "core/words/word_list.h"

namespace unsolved::spell {

/// The keys of makeKeys, and those that only a strict judge needs: forms such as ם and っ, and the apostrophe, hyphen
/// and space. These depend on the list and not on the word, so they give nothing away.
std::vector<std::string> keysFor(const WordList& list, WordIndex word, Random& random);

}  // namespace unsolved::spell
