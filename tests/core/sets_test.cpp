// Sets of ten, and handouts that cover part of a list.
#include <map>

#include "tests/core/player.h"

namespace unsolved::test {
namespace {

constexpr MatchSettings inSets{.setSize = wordsInSet};

std::string header(const Player& player) {
  return std::to_string(player.view().wordNumber) + " of " + std::to_string(player.view().words);
}

void winRounds(Player& player, int rounds) {
  for (; rounds > 0; --rounds) {
    player.win();
    player.play(Move::Next);
  }
}

TEST_CASE("a list of 23 goes in sets of 10, 10 and 3, each with its own summary") {
  Player player(numberedWords(23), inSets);
  CHECK(header(player) == "1 of 10");
  CHECK(player.play(Move::More) == Outcome::NotNow);
  player.play(Move::Hint);
  player.lose();
  CHECK(header(player) == "1 of 10");
  player.play(Move::Next);
  CHECK(header(player) == "2 of 10");
  player.winToTheEnd();
  MatchView view = player.view();
  CHECK(std::tuple(view.right, view.missed, view.hints, view.wordsInNextSet, view.score) ==
        std::tuple(9, 1, 1, 10, 39));
  CHECK_FALSE(view.canResume);

  CHECK(player.play(Move::More) == Outcome::Done);
  CHECK(header(player) == "1 of 10");
  player.winToTheEnd();
  view = player.view();
  CHECK(std::tuple(view.right, view.missed, view.hints, view.wordsInNextSet) == std::tuple(10, 0, 0, 3));
  CHECK(view.missedWords.empty());
  CHECK_FALSE(view.canPractise);

  player.play(Move::More);
  CHECK(header(player) == "1 of 3");
  player.winToTheEnd();
  CHECK(player.view().wordsInNextSet == 0);
  CHECK(player.play(Move::More) == Outcome::NotNow);
  CHECK(player.counts() == "23 22 1");
}

TEST_CASE("finishing early and practising discard nothing") {
  Player player(numberedWords(15), inSets);
  const std::string missed = player.secret();
  player.lose();
  player.play(Move::Next);
  player.play(Move::Quit);
  CHECK(player.view().wordsInNextSet == 0);
  CHECK(player.play(Move::More) == Outcome::NotNow);
  player.play(Move::Resume);
  player.winToTheEnd();

  player.play(Move::Practise);
  CHECK(player.secret() == missed);
  CHECK(header(player) == "1 of 1");
  player.winToTheEnd();
  CHECK(player.view().wordsInNextSet == 5);
  CHECK(player.play(Move::More) == Outcome::Done);
  CHECK_FALSE(player.view().isPractice);
  CHECK(header(player) == "1 of 5");
  CHECK(player.counts() == "15 9 1");
}

TEST_CASE("teams, phrases, typed words and Review have no sets") {
  const auto wordsWith = [](Source source, int teams) {
    return Player(numberedWords(15), {.source = source, .teams = teams, .setSize = wordsInSet}).view().words;
  };
  CHECK(wordsWith(Source::List, 0) == 10);
  CHECK(wordsWith(Source::List, 2) == 15);
  CHECK(wordsWith(Source::Phrase, 0) == 15);
  CHECK(wordsWith(Source::Review, 0) == 15);
  CHECK(wordsWith(Source::Typed, 0) == 0);
}

TEST_CASE("a game that had no sets goes on to the end of the set that it is in") {
  Player player(numberedWords(40), {});
  winRounds(player, 25);
  player.match = *resumeMatch(player.saved(), *player.words, inSets);
  CHECK(header(player) == "26 of 30");
  player.winToTheEnd();
  player.play(Move::More);
  CHECK(header(player) == "1 of 10");
  player.winToTheEnd();
  CHECK(player.counts() == "40 40 0");
}

TEST_CASE("a set keeps its size when the word in play is taken off the list") {
  Texts texts = numberedWords(30);
  Player player(texts, inSets);
  winRounds(player, 9);
  std::erase(texts, player.secret());
  player.edit(texts);
  CHECK(header(player) == "10 of 10");
  player.winToTheEnd();
  CHECK(player.counts() == "29 10 0");
}

TEST_CASE("a handout with a number covers that many words, and is scored on them") {
  Player player(numberedWords(40), {.game = Game::Scramble, .wordLimit = 7});
  CHECK(header(player) == "1 of 7");
  player.winToTheEnd();
  CHECK(player.counts() == "7 7 0");
  CHECK(player.view().score == 100);
  CHECK(player.view().wordsInNextSet == 0);
  CHECK_FALSE(player.view().canResume);
  CHECK(Player(numberedWords(4), {.wordLimit = 7}).view().words == 4);
}

TEST_CASE("however a game goes, a set has ten new words and the returns of its own misses") {
  for (Seed seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const int size = 1 + static_cast<int>(random.below(35));
    Player player(numberedWords(size), {.game = seed % 2 == 0 ? Game::Hangman : Game::Scramble, .setSize = 10}, seed);
    std::map<std::string, int> tries;
    for (int left = size; left > 0; left -= 10) {
      const std::size_t start = player.match.session.record.size();
      for (; !player.view().isFinished; player.play(Move::Next)) {
        REQUIRE(player.view().words == std::min(left, 10));
        REQUIRE(player.view().wordNumber >= 1);
        REQUIRE(player.view().wordNumber <= player.view().words);
        random.below(3) == 0 ? player.lose() : player.win();
        REQUIRE(resumeMatch(player.saved(), *player.words)->session == player.match.session);
      }
      const std::vector<Attempt>& record = player.match.session.record;
      const MatchView view = player.view();
      REQUIRE(view.right + view.missed == std::min(left, 10));
      REQUIRE(std::cmp_equal(record.size() - start, view.right + (2 * view.missed)));
      for (std::size_t at = start; at < record.size(); ++at) REQUIRE(++tries[record[at].word] == record[at].tryNumber);
      REQUIRE(view.wordsInNextSet == std::clamp(left - 10, 0, 10));
      player.play(Move::More);
    }
    CHECK(std::ssize(tries) == size);
  }
}

}  // namespace
}  // namespace unsolved::test
