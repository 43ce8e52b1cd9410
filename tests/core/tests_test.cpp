// A game as a test.
#include "tests/core/player.h"

namespace unsolved::test {
namespace {

constexpr MatchSettings asTest{.game = Game::Scramble, .style = Style::OneWord, .startLevel = 1, .isTest = true};

/// All of a view that could tell how earlier answers went.
auto tellTales(const MatchView& view) {
  return std::tuple(view.status, view.round, view.wordNumber, view.words, view.isLastRound, view.isSecondTry,
                    join(view.tiles, &TileView::text), view.answer.size(), view.level, view.bestLevel, view.right,
                    view.missed, view.missedWords.size(), view.score, view.summary.right, view.summary.missed,
                    view.summary.bestLevel, view.canPractise);
}

TEST_CASE("until a test ends, a pupil who is always right sees just what one who is always wrong does") {
  for (Seed seed = 0; seed < 10; ++seed) {
    Player right(numberedWords(12), asTest, seed);
    Player wrong(numberedWords(12), asTest, seed);
    for (int word = 1; word <= 12; ++word) {
      REQUIRE(right.view().wordNumber == word);
      REQUIRE(tellTales(right.view()) == tellTales(wrong.view()));
      REQUIRE(right.play(Move::Answer, right.secret()) == Outcome::Done);
      REQUIRE(wrong.play(Move::Answer, "zzz") == Outcome::Done);
    }
    CHECK(right.view().score == 100);
    CHECK(wrong.view().isFinished);
    CHECK(wrong.counts() == "12 0 12");
    CHECK(wrong.match.session.record.size() == 12);
  }
}

TEST_CASE("in a test, a misspelt entry of two words is a miss and is not asked again") {
  Player player({"polar bear"}, asTest);
  CHECK(player.play(Move::Answer, "polar bare") == Outcome::Done);
  CHECK(player.match.session.record == std::vector<Attempt>{{.word = "polar bear", .typed = "polar bare", .level = 1}});
}

TEST_CASE("a test has no hint, list or sets") {
  Player player(numberedWords(12), {.setSize = wordsInSet, .isTest = true});
  CHECK(player.view().words == 12);
  CHECK_FALSE(player.view().canHint);
  CHECK_FALSE(player.view().canShowList);
  CHECK(player.play(Move::Hint) == Outcome::NotNow);
  CHECK(player.play(Move::ShowList) == Outcome::NotNow);
}

TEST_CASE("a saved test goes on from the next word, and stays a test") {
  Player player(animals(), asTest);
  const std::string first = player.secret();
  const MoveResult result = play(player.match, *player.words, Move::Answer, "zzz");
  CHECK(result.attempts == std::vector<Attempt>{{.word = first, .typed = "zzz", .level = 1}});
  player.match = *resumeMatch(player.saved(), *player.words, oneWord);
  CHECK(player.view().isTest);
  CHECK(player.view().wordNumber == 2);
  CHECK(player.secret() != first);
}

TEST_CASE("a test that is finished early shows no word that is still to come") {
  Player player(animals(), asTest);
  const std::string first = player.secret();
  player.play(Move::Skip);
  player.play(Move::Quit);
  const MatchView view = player.view();
  CHECK(view.answer.empty());
  CHECK(join(view.missedWords, &WordView::text) == first);
  CHECK(player.counts() == "5 0 1");
  CHECK_FALSE(view.canPractise);
  CHECK(player.play(Move::Practise) == Outcome::NotNow);
  CHECK(player.play(Move::Resume) == Outcome::Done);
  CHECK(player.view().missed == 0);
}

TEST_CASE("practice after a test gives verdicts, and the next attempt is a test again") {
  Player player({"heron"}, asTest);
  player.play(Move::Skip);
  player.play(Move::Practise);
  CHECK(player.play(Move::Answer, "heron") == Outcome::Right);
  player.play(Move::Next);
  CHECK(player.view().score == 0);
  player.play(Move::Again);
  CHECK(player.view().isTest);
  CHECK(player.view().attemptNumber == 2);
}

}  // namespace
}  // namespace unsolved::test
