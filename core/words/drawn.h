// A deck's place as a set of words, which still means something after the list is edited.
#pragma once

#include <vector>

#include "core/words/deck.h"

namespace unsolved {

/// The word at `position` of the order that `seed` stands for.
WordIndex shuffledAt(Seed seed, std::uint32_t position, std::size_t listSize);

/// How many words of the deck's order are still to be drawn, whatever its allowance.
inline std::size_t undrawnCount(const Deck& deck, std::size_t listSize) {
  return listSize - deck.position - deck.skipped.size();
}

/// The words of the deck's order that have been drawn.
std::vector<WordIndex> drawnWords(const Deck& deck, std::size_t listSize);

/// Makes the deck go on with every word but these. Repeats, and words that are not on the list, are ignored.
void setDrawn(Deck& deck, std::size_t listSize, const std::vector<WordIndex>& drawn);

}  // namespace unsolved
