// The word list, and the deck that draws from it.
#include <map>
#include <numeric>
#include <set>

#include "tests/core/support.h"

namespace unsolved::test {
namespace {

std::vector<WordIndex> drawAll(Seed seed, std::size_t size) {
  Deck deck{.seed = seed};
  std::vector<WordIndex> order;
  while (cardsLeft(deck, size) > 0) order.push_back(deal(deck, size, 1).front().word);
  return order;
}

TEST_CASE("a word typed twice, in any case, counts once") {
  List list({"cat", "dog", "cow", "café", "οδός", "polar bear"});
  for (const char* again : {"Cat", "dog", "COW,", "CAFE\u0301", "ΟΔΌΣ", " Polar\tBear "}) {
    CHECK(errorOf(list.add(again)) == Error::Duplicate);
  }
  CHECK(list.size() == 6);
}

TEST_CASE("a space parts two words, even beside a character that Unicode would join to it") {
  List list({"a\t\u0301b"});
  CHECK(errorOf(list.add("a\t\u0301b")) == Error::Duplicate);
  CHECK(errorOf(list.add(list.at(0).text)) == Error::Duplicate);

  const List joining({"\u0D4E", "owl\u0600", "yak"});
  for (Seed seed = 0; seed < 10; ++seed) Table(joining, {.game = Game::Scramble}, seed).win();
}

TEST_CASE("words that differ by an accent or by punctuation are two words") {
  CHECK(List({"cote", "côte", "its", "it's", "re-sign", "resign"}).size() == 6);
  CHECK(List({"ılık", "ilik"}, "tr").size() == 2);
}

TEST_CASE("an entry is tidied, and only its letters and digits become tiles") {
  const List list({"\uFEFF Polar \t bear,\r", "a_b", "R2-D2"});
  CHECK(list.at(0).text == "Polar bear");
  CHECK(join(list.tilesOf(1), &Character::small) == "a b");
  CHECK(join(list.tilesOf(2), &Character::small) == "r 2 d 2");
}

TEST_CASE("an entry that cannot be played is left out with the reason") {
  WordList list;
  for (const char* entry : {"?", "2024", "", ","}) CHECK(errorOf(list.add(entry)) == Error::NoLetter);
  CHECK(errorOf(list.add("caf\xE9")) == Error::NotUtf8);
  CHECK(errorOf(list.add("cat", "caf\xE9")) == Error::NotUtf8);
  CHECK(errorOf(list.add(repeat("a", 501))) == Error::TooLong);
  CHECK(errorOf(list.add("cat", repeat("a", 501))) == Error::TooLong);
  CHECK(list.size() == 0);
  CHECK_FALSE(errorOf(list.add(repeat("é", 500), repeat("é", 500))));
}

TEST_CASE("a list holds 16 MB and no more") {
  constexpr std::size_t entryBytes = 512;
  WordList list;
  const std::string clue(entryBytes - 12, 'c');
  for (std::size_t i = 0; i < maxListBytes / entryBytes; ++i) {
    if (!list.add("w" + std::to_string(10'000'000'000U + i), clue)) break;
  }
  CHECK(list.size() == maxListBytes / entryBytes);
  CHECK(errorOf(list.add("a")) == Error::ListTooLong);
}

TEST_CASE("a rude word is found anywhere, in any case and under any accent") {
  const Alphabet& alphabet = Alphabet::english();
  const RudeWords rude({"Zub", "zubble", "zug", "blap it", "!"}, alphabet);
  for (const char* text : {"zub", "azubz", "aaZÜG", "blapit"}) CHECK(rude.occurIn(alphabet.spell(text)));
  for (const char* text : {"", "zu", "zuab", "buz", "blap"}) CHECK_FALSE(rude.occurIn(alphabet.spell(text)));
}

TEST_CASE("property: a deck is a permutation of the list") {
  for (const std::size_t size : {1U, 2U, 3U, 5U, 15U, 16U, 17U, 63U, 64U, 65U, 1000U}) {
    std::vector<WordIndex> all(size);
    std::iota(all.begin(), all.end(), 0U);
    for (Seed seed = 0; seed < 20; ++seed) CHECK(sorted(drawAll(seed, size)) == all);
  }
}

// Each bound below is the chi-squared value that fair draws pass 999 times in 1,000.
TEST_CASE("property: every order of a short list is equally likely") {
  std::map<std::vector<WordIndex>, int> orders;
  for (Seed seed = 0; seed < 12'000; ++seed) ++orders[drawAll(seed, 5)];
  CHECK(orders.size() == 120);
  CHECK(chiSquared(orders) < 173);
}

TEST_CASE("property: every word of a longer list is equally likely to come first") {
  std::map<WordIndex, int> firsts;
  for (Seed seed = 0; seed < 20'000; ++seed) {
    Deck deck{.seed = seed};
    ++firsts[deal(deck, 40, 1).front().word];
  }
  CHECK(firsts.size() == 40);
  CHECK(chiSquared(firsts) < 73);
}

TEST_CASE("property: an endless deck deals different words in a hand, and each about as often") {
  for (Seed seed = 0; seed < 20; ++seed) {
    Deck deck{.seed = seed, .isEndless = true};
    std::vector<int> times(5);
    for (int hand = 0; hand < 100; ++hand) {
      const std::vector<WordIndex> words = wordsOf(deal(deck, 5, 3));
      REQUIRE(std::set(words.begin(), words.end()).size() == 3);
      for (const WordIndex word : words) ++times.at(word);
      REQUIRE(std::ranges::max(times) - std::ranges::min(times) <= 2);
    }
  }
}

TEST_CASE("a hand is as large as the deck allows") {
  Deck deck;
  CHECK(deal(deck, 5, 3).size() == 3);
  CHECK(deal(deck, 5, 3).size() == 2);
  CHECK(deal(deck, 5, 3).empty());
  Deck endless{.isEndless = true};
  CHECK(deal(endless, 2, 3).size() == 2);
}

TEST_CASE("a missed word comes back after three hands, or sooner if nothing else is left") {
  for (const auto& [size, between] : {std::pair(10U, 3), std::pair(2U, 1)}) {
    Deck deck;
    const WordIndex missed = deal(deck, size, 1).front().word;
    retryLater(deck, missed);
    for (int hand = 0; hand < between; ++hand) CHECK(deal(deck, size, 1).front().word != missed);
    CHECK(deal(deck, size, 1) == Hand{{.word = missed, .isSecondTry = true}});
  }
}

}  // namespace
}  // namespace unsolved::test
