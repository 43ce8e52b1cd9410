// Drawing words so that none repeats until the list is used up, in a state whose size does not grow with the list.
#pragma once

#include <cstdint>
#include <vector>

#include "core/base/random.h"
#include "core/words/word_list.h"

namespace unsolved {

struct Card {
  WordIndex word = 0;
  bool isSecondTry = false;
  int wait = 0;  ///< In a deck's queue: how many hands are dealt before its own.

  bool operator==(const Card&) const = default;
};

using Hand = std::vector<Card>;

struct Deck {
  static constexpr std::uint32_t unlimited = UINT32_MAX;

  Seed seed = 0;               ///< Stands for one order of the whole list.
  std::uint32_t position = 0;  ///< How many words of that order are drawn.
  bool isEndless = false;      ///< Whether a new order follows when the list is used up.
  std::vector<Card> queue{};   ///< Words that come out of turn.
  /// Words further on in the order that were drawn before the list was edited. The one that comes soonest is last.
  std::vector<WordIndex> skipped{};
  /// How many more words of the order may be drawn, unless it is `unlimited`. Those in the queue come regardless.
  std::uint32_t allowance = unlimited;

  bool operator==(const Deck&) const = default;
};

/// The size of the largest hand that can be dealt.
std::size_t cardsLeft(const Deck& deck, std::size_t listSize);

/// Takes `count` different words, or as many as are left.
Hand deal(Deck& deck, std::size_t listSize, std::size_t count);

/// Brings a missed word back a few hands later, or sooner if nothing else is left.
void retryLater(Deck& deck, WordIndex word);

std::vector<WordIndex> wordsOf(const Hand& hand);

}  // namespace unsolved
