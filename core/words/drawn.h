// A deck's place as a set of words, which still means something after the list is edited.
#pragma once

#include <vector>

#include "core/words/deck.h"

namespace unsolved {

/// The words of the deck's order that have been drawn.
std::vector<WordIndex> drawnWords(const Deck& deck, std::size_t listSize);

/// Makes the deck go on with every word but these. Repeats, and words that are not on the list, are ignored.
void setDrawn(Deck& deck, std::size_t listSize, const std::vector<WordIndex>& drawn);

}  // namespace unsolved
