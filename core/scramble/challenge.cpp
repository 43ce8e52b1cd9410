#include "core/scramble/challenge.h"

#include <algorithm>
#include <climits>
#include <utility>

namespace unsolved {
namespace {

struct Piece {
  const Character* character;
  bool isStruck;
};

/// A hand's letters, on their way to becoming tiles.
class Rack {
 public:
  Rack(const WordList& list, const Hand& hand) : list_(&list) {
    for (const Card& card : hand) {
      const Characters tiles = list.tilesOf(card.word);
      words_.push_back(spellingOf(tiles));
      for (const Character* tile : tiles) pieces_.push_back({.character = tile, .isStruck = false});
    }
  }

  void strikeOut(int count, Random& random) {
    if (count <= 0) return;
    std::shuffle(pieces_.begin(), pieces_.end(), random);
    for (Piece& piece : pieces_) piece.isStruck = count-- > 0;
  }

  void strikeOutAllBut(Tiles visible) {
    for (Piece& piece : pieces_) {
      const auto tile = std::ranges::find(visible, piece.character->small);
      piece.isStruck = tile == visible.end();
      if (!piece.isStruck) visible.erase(tile);
    }
  }

  /// The first faultless order that turns up, or else the least faulty. At most six orders spell the words, so if any
  /// other exists, the chance of missing it is below (6/7)^200, about 4 in 10^14.
  Tiles shuffle(const Tiles& previous, Random& random) {
    constexpr int tries = 200;
    Tiles best;
    int leastFaults = INT_MAX;
    for (int attempt = 0; attempt < tries && leastFaults > 0; ++attempt) {
      std::shuffle(pieces_.begin(), pieces_.end(), random);
      Tiles order = tiles();
      const int found = faults() + (order == previous ? 1 : 0);
      if (found >= leastFaults) continue;
      leastFaults = found;
      best = std::move(order);
    }
    return best;
  }

 private:
  [[nodiscard]] Tiles tiles() const {
    Tiles tiles;
    tiles.reserve(pieces_.size());
    for (const Piece& piece : pieces_) tiles.emplace_back(piece.isStruck ? struckOut : piece.character->small);
    return tiles;
  }

  /// How bad this order is. A rude word is worst, then the words themselves, then another word of the list.
  [[nodiscard]] int faults() const {
    Spelling all;
    Spelling visible;
    for (const Piece& piece : pieces_) {
      all += piece.character->number;
      if (!piece.isStruck) visible += piece.character->number;
    }
    const bool isRude = list_->rudeWords().occurIn(all) || (visible != all && list_->rudeWords().occurIn(visible));
    const bool isAnotherAnswer = words_.size() == 1 && !list_->find(all, 1, 1).empty();
    return (isRude ? 8 : 0) + (spellsItsWords(all, 0) ? 4 : 0) + (isAnotherAnswer ? 2 : 0);
  }

  /// Whether `letters` are the words that are not yet in the `used` bit set, in some order.
  [[nodiscard]] bool spellsItsWords(std::u32string_view letters, unsigned used) const {
    for (unsigned word = 0; word < words_.size(); ++word) {
      const Spelling& spelling = words_.at(word);
      if ((used & (1U << word)) != 0 || !letters.starts_with(spelling)) continue;
      if (spellsItsWords(letters.substr(spelling.size()), used | (1U << word))) return true;
    }
    return letters.empty();
  }

  const WordList* list_;
  std::vector<Spelling> words_;
  std::vector<Piece> pieces_;
};

std::size_t mostWords(Style style) { return style == Style::OneWord ? 1 : maxWordsInPuzzle; }

int strikeOutCap(int length, Style style) { return style == Style::OneWord ? length / 2 : length; }

}  // namespace

Challenge makeChallenge(const WordList& list, Deck& deck, Style style, int strikeOuts, Random& random) {
  const std::size_t count = 1 + random.below(std::min(mostWords(style), cardsLeft(deck, list.size())));
  return makeChallengeOf(count, list, deck, style, strikeOuts, random);
}

Challenge makeChallengeOf(std::size_t count, const WordList& list, Deck& deck, Style style, int strikeOuts,
                          Random& random) {
  Hand hand = deal(deck, list.size(), count);
  int length = 0;
  for (const Card& card : hand) length += list.at(card.word).length;
  Tiles tiles = shuffledTiles(list, hand, std::min(strikeOuts, strikeOutCap(length, style)), random);
  return {.tiles = std::move(tiles), .hand = std::move(hand)};
}

Challenge makeChallenge(const WordList& list, int strikeOuts, Seed seed) {
  Random random(seed);
  Deck deck{.seed = random()};
  return makeChallenge(list, deck, Style::Classic, strikeOuts, random);
}

Tiles shuffledTiles(const WordList& list, const Hand& hand, int strikeOuts, Random& random) {
  Rack rack(list, hand);
  rack.strikeOut(strikeOuts, random);
  return rack.shuffle({}, random);
}

Challenge reshuffle(Challenge challenge, const WordList& list, Random& random) {
  Rack rack(list, challenge.hand);
  rack.strikeOutAllBut(challenge.tiles);
  challenge.tiles = rack.shuffle(challenge.tiles, random);
  return challenge;
}

int mostStrikeOuts(const WordList& list, Style style) { return strikeOutCap(list.longest(mostWords(style)), style); }

}  // namespace unsolved
