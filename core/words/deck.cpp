#include "core/words/deck.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/base/contains.h"
#include "core/words/drawn.h"

namespace unsolved {

// A Feistel network shuffles all numbers of a given width. Repeating it until the result is an index of the list
// shuffles the list, with no copy to make or store.
WordIndex shuffledAt(Seed seed, std::uint32_t position, std::size_t listSize) {
  constexpr unsigned rounds = 8;
  constexpr unsigned fewestBits = 2;  // Narrower halves cannot reach every order.
  const unsigned halfBits = std::max(fewestBits, (static_cast<unsigned>(std::bit_width(listSize)) + 1) / 2);
  const std::uint32_t half = (1U << halfBits) - 1;
  const std::uint64_t key = mix(seed);
  for (;;) {
    for (std::uint64_t round = 0; round < rounds; ++round) {
      const std::uint32_t low = position & half;
      const auto noise = static_cast<std::uint32_t>(mix(key + (round << 32U) + low));
      position = (low << halfBits) | (((position >> halfBits) + noise) & half);
    }
    if (position < listSize) return position;
  }
}

namespace {

void takeQueued(Deck& deck, Hand& hand, std::size_t count, bool dueOnly) {
  for (auto card = deck.queue.begin(); card != deck.queue.end() && hand.size() < count;) {
    if ((dueOnly && card->wait > 0) || contains(hand, card->word, &Card::word)) {
      ++card;
    } else {
      hand.push_back({.word = card->word, .isSecondTry = card->isSecondTry});
      card = deck.queue.erase(card);
    }
  }
}

/// Moves on to the next word that has not been drawn.
void passSkipped(Deck& deck, std::size_t listSize) {
  while (!deck.skipped.empty() && deck.skipped.back() == shuffledAt(deck.seed, deck.position, listSize)) {
    deck.skipped.pop_back();
    ++deck.position;
  }
}

}  // namespace

std::vector<WordIndex> drawnWords(const Deck& deck, std::size_t listSize) {
  std::vector<WordIndex> drawn = deck.skipped;
  for (std::uint32_t place = 0; place < std::min<std::size_t>(deck.position, listSize); ++place) {
    drawn.push_back(shuffledAt(deck.seed, place, listSize));
  }
  return drawn;
}

void setDrawn(Deck& deck, std::size_t listSize, const std::vector<WordIndex>& drawn) {
  std::vector<char> isDrawn(listSize);
  std::size_t count = 0;
  for (const WordIndex word : drawn) {
    if (word < listSize && std::exchange(isDrawn.at(word), 1) == 0) ++count;
  }
  deck.position = 0;
  deck.skipped.clear();
  for (std::uint32_t place = 0; deck.skipped.size() < count; ++place) {
    const WordIndex word = shuffledAt(deck.seed, place, listSize);
    if (isDrawn.at(word) != 0) deck.skipped.push_back(word);
  }
  std::ranges::reverse(deck.skipped);
  passSkipped(deck, listSize);
}

std::size_t cardsLeft(const Deck& deck, std::size_t listSize) {
  if (deck.isEndless) return listSize;
  return std::min<std::size_t>(undrawnCount(deck, listSize), deck.allowance) + deck.queue.size();
}

Hand deal(Deck& deck, std::size_t listSize, std::size_t count) {
  count = std::min(count, listSize);
  Hand hand;
  takeQueued(deck, hand, count, true);
  while (hand.size() < count && deck.allowance > 0) {
    if (deck.position == listSize) {
      if (!deck.isEndless) break;
      deck.seed = Random(deck.seed)();
      deck.position = 0;
    }
    const WordIndex word = shuffledAt(deck.seed, deck.position++, listSize);
    passSkipped(deck, listSize);
    if (deck.allowance != Deck::unlimited) --deck.allowance;
    // A hand that spans two orders can meet a word twice. The second waits, so that it is not lost from its order.
    const bool isHeld = contains(hand, word, &Card::word);
    if (!isHeld) hand.push_back({.word = word});
    if (isHeld && !contains(deck.queue, word, &Card::word)) deck.queue.push_back({.word = word});
  }
  takeQueued(deck, hand, count, false);
  for (Card& card : deck.queue) card.wait = std::max(0, card.wait - 1);
  return hand;
}

void retryLater(Deck& deck, WordIndex word) {
  constexpr int handsBetween = 3;
  deck.queue.push_back({.word = word, .isSecondTry = true, .wait = handsBetween});
}

std::vector<WordIndex> wordsOf(const Hand& hand) {
  std::vector<WordIndex> words;
  words.reserve(hand.size());
  for (const Card& card : hand) words.push_back(card.word);
  return words;
}

}  // namespace unsolved
