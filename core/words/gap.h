// Keeping a clue or a sentence from giving its own word away.
#pragma once

#include <string>
#include <string_view>

#include "core/text/alphabet.h"

namespace unsolved {

/// It is the same for every word, so that it does not tell the length.
inline constexpr std::string_view gap = "____";

/// The text with a gap wherever it holds `word`, in any case, but not inside another word.
std::string withGap(std::string_view text, std::string_view word, const Alphabet& alphabet);

}  // namespace unsolved
