// Typed text as words.
#pragma once

#include <string>
#include <vector>

#include "core/text/alphabet.h"

namespace unsolved {

/// The runs of characters between white space.
std::vector<Characters> splitWords(const Characters& characters);

/// The characters as written.
std::string textOf(const Characters& characters);

}  // namespace unsolved
