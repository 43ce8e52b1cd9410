// Making a Scramble puzzle.
#pragma once

#include <cstdint>
#include <vector>

#include "core/base/random.h"
#include "core/game/settings.h"
#include "core/scramble/tiles.h"
#include "core/words/deck.h"
#include "core/words/word_list.h"

namespace unsolved {

struct Challenge {
  Tiles tiles;
  Hand hand;  ///< The words that were drawn. Others may fit the tiles as well.

  bool operator==(const Challenge&) const = default;
};

/// Draws from a deck that has a card left, shuffles the letters and strikes out as many as the style and the puzzle's
/// length allow. The letters spell neither the words themselves nor a rude one, unless no other order turns up.
Challenge makeChallenge(const WordList& list, Deck& deck, Style style, int strikeOuts, Random& random);

/// The same for a puzzle of `count` words, or of as many as the deck has left.
Challenge makeChallengeOf(std::size_t count, const WordList& list, Deck& deck, Style style, int strikeOuts,
                          Random& random);

/// A Classic puzzle from a list that has a word, by itself and not as part of a game.
Challenge makeChallenge(const WordList& list, int strikeOuts, Seed seed);

/// The letters of these very words, shuffled with the same care, and with `strikeOuts` of them struck out.
Tiles shuffledTiles(const WordList& list, const Hand& hand, int strikeOuts, Random& random);

/// The same tiles in another order.
Challenge reshuffle(Challenge challenge, const WordList& list, Random& random);

/// The most that any puzzle of this list can have struck out, and so the highest level.
int mostStrikeOuts(const WordList& list, Style style);

}  // namespace unsolved
