// The short place that an LMS keeps.
#include "core/session/place.h"

#include "tests/core/player.h"

namespace unsolved::test {
namespace {

/// Each word's tries, in a fixed order.
Texts triesOf(const Match& match) {
  Texts tries;
  for (const Attempt& attempt : passOf(match).record) {
    const bool hadHelp = attempt.tryNumber == 1 && attempt.hadHelp();
    tries.push_back(attempt.word + std::to_string(attempt.tryNumber) + (attempt.isRight ? "+" : "-") +
                    (hadHelp ? "?" : ""));
  }
  return sorted(tries);
}

void moveToAnotherComputer(Player& player, Seed seed = 1) {
  const Result<Match> resumed =
      resumePlace(placeOf(player.match, *player.words), *player.words, player.match.settings, seed);
  REQUIRE_FALSE(errorOf(resumed));
  player.match = *resumed;
}

/// Records one try, right or wrong, and sometimes with help.
void tryAtRandom(Player& player, Random& random) {
  if (random.below(4) == 0) player.play(player.isHangman() ? Move::Hint : Move::ShowList);
  const bool isRight = random.below(2) == 0;
  const std::size_t recorded = player.match.session.record.size();
  for (std::string wrong = "zz"; player.match.session.record.size() == recorded; wrong += 'z') {
    if (isRight) {
      player.play(player.isHangman() ? Move::Solve : Move::Answer, player.secret());
    } else {
      player.play(player.isHangman() ? Move::Solve : Move::Skip, wrong);
    }
  }
}

TEST_CASE("a game that changes computer after every round loses no try, and asks each word once") {
  for (Seed seed = 0; seed < 24; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const MatchSettings settings{.game = seed % 2 == 0 ? Game::Hangman : Game::Scramble,
                                 .setSize = seed % 4 == 1 ? 10 : 0,
                                 .isTest = seed % 3 == 0};
    Player player(numberedWords(23), settings, seed);
    player.play(Move::Quit);
    player.play(Move::Again);
    while (!player.view().isFinished || player.play(Move::More) == Outcome::Done) {
      tryAtRandom(player, random);
      const Match before = player.match;
      moveToAnotherComputer(player, seed);
      REQUIRE(triesOf(player.match) == triesOf(before));
      REQUIRE(scoreOf(player.match) == scoreOf(before));
      REQUIRE(player.view().words == viewOf(before, *player.words).words);
      REQUIRE(player.view().attemptNumber == 2);
      REQUIRE_FALSE(errorOf(resumeMatch(player.saved(), *player.words)));
    }
    const Summary summary = player.view().summary;
    CHECK(summary.right + summary.missed == 23);
    CHECK(std::ssize(player.match.session.record) == 23 + (settings.isTest ? 0 : summary.missed));
  }
}

TEST_CASE("a half-played round is dealt again with the same word") {
  Player player(animals(), {});
  player.win();
  player.play(Move::Next);
  const std::string word = player.secret();
  player.play(Move::Guess, "z");
  moveToAnotherComputer(player);
  CHECK(player.secret() == word);
  CHECK(player.view().wordNumber == 2);
  CHECK(player.view().tried.empty());
}

TEST_CASE("500 long words, all missed twice, fit in a few plain characters each") {
  Texts texts = numberedWords(500);
  for (std::string& text : texts) text += repeat("é", 30);
  Player player(texts, oneWord);
  for (; !player.match.session.isFinished; player.play(Move::Next)) player.play(Move::Answer, repeat("z", 100));
  const std::string place = placeOf(player.match, *player.words);
  CHECK(place.size() < 560);
  CHECK(std::ranges::all_of(place, [](char c) { return c > ' ' && c <= '~'; }));
  moveToAnotherComputer(player);
  CHECK(player.counts() == "500 0 500");
  CHECK(player.view().isFinished);
}

TEST_CASE("past its limit, a place keeps the first words and asks the rest again") {
  Player player(numberedWords(4200), {.game = Game::Scramble, .isTest = true});
  while (!player.match.session.isFinished) player.play(Move::Skip);
  CHECK(placeOf(player.match, *player.words).size() <= maxPlaceCharacters);
  moveToAnotherComputer(player);
  CHECK(player.counts() == "4200 0 3900");
  CHECK(player.view().canResume);
}

TEST_CASE("a place that is changed, cut short, or of another list or game is refused") {
  Player player(animals(), {});
  player.lose();
  const std::string place = placeOf(player.match, *player.words);
  const auto faultOf = [&](const std::string& text) { return errorOf(resumePlace(text, *player.words, {}, 1)); };
  CHECK_FALSE(faultOf(place));
  CHECK(faultOf(place + "A") == Error::BadSave);
  for (std::size_t at = 0; at < place.size(); ++at) {
    CHECK(faultOf(place.substr(0, at)) == Error::BadSave);
    std::string changed = place;
    changed.at(at) = changed.at(at) == '1' ? '0' : '1';
    CHECK(faultOf(changed) == Error::BadSave);
  }
  CHECK(errorOf(resumePlace(place, *player.words, oneWord, 1)) == Error::BadSave);
  CHECK(errorOf(resumePlace(place, *lexiconOf(numberedWords(5)), {}, 1)) == Error::BadSave);
}

}  // namespace
}  // namespace unsolved::test
