// What is noted of each try, and of each attempt at a whole list.
#include "tests/core/player.h"

namespace unsolved::test {
namespace {

TEST_CASE("an attempt has the day on which its round was dealt") {
  Player player(animals(), {.today = 100});
  player.match.settings.today = 101;
  player.win();
  player.play(Move::Next);
  player.match = *resumeMatch(player.saved(), *player.words, MatchSettings{.today = 105});
  player.win();
  CHECK(player.match.session.record.at(0).day == 100);
  CHECK(player.match.session.record.at(1).day == 101);
}

TEST_CASE("opening the list is help with that round alone") {
  Player player(animals(), oneWord);
  const auto hadHelp = [&] {
    const MoveResult result = play(player.match, *player.words, Move::Answer, player.secret());
    player.play(Move::Next);
    return result.attempts.at(0).hadHelp();
  };
  CHECK(player.play(Move::ShowList) == Outcome::Done);
  player.edit(animals());
  CHECK(hadHelp());
  CHECK_FALSE(hadHelp());
  CHECK(player.play(Move::Answer, "?") == Outcome::ListAsked);
  CHECK(hadHelp());

  MatchSettings hidden = oneWord;
  hidden.showList = false;
  player.change(hidden);
  player.play(Move::Answer, "?");
  CHECK_FALSE(hadHelp());
}

TEST_CASE("a clue that is help shows when it is asked for, and counts as one hint") {
  Lexicon words({}, Accents::Ignored, {});
  for (const char* word : {"owl", "yak"}) REQUIRE(words.add(word, "An animal"));
  for (const Game game : {Game::Hangman, Game::Scramble}) {
    Match match = *startMatch(words, {.game = game, .style = Style::OneWord, .cluesAreHelp = true}, 1);
    CHECK(viewOf(match, words).clues.empty());
    CHECK(play(match, words, Move::ShowClue).outcome == Outcome::Done);
    match = *resumeMatch(save(match, words), words);
    CHECK(play(match, words, Move::ShowClue).outcome == Outcome::NotNow);
    CHECK(viewOf(match, words).clues == std::vector<std::string>{"An animal"});
    play(match, words, game == Game::Hangman ? Move::Solve : Move::Answer, wordsInPlay(match, words).front());
    play(match, words, Move::Next);
    CHECK(viewOf(match, words).canShowClue);
    CHECK(viewOf(match, words).hints == 1);
  }
  const Match spell = *startMatch(words, {.game = Game::Spell, .cluesAreHelp = true}, 1);
  CHECK(viewOf(spell, words).clues == std::vector<std::string>{"An animal"});
}

TEST_CASE("another attempt is in another order, which is the same however the last one went") {
  const auto orderOf = [](Player& player) {
    player.winToTheEnd();
    return join(player.match.session.record, &Attempt::word);
  };
  for (Seed seed = 0; seed < 30; ++seed) {
    const Texts texts = numberedWords(2 + static_cast<int>(seed % 5));
    Player steady(texts, {}, seed);
    Player erratic(texts, {}, seed);
    const std::string first = orderOf(steady);
    erratic.play(Move::Hint);
    erratic.lose();
    for (const Move move : {Move::Quit, Move::Practise, Move::Quit, Move::Again}) erratic.play(move);
    steady.play(Move::Again);
    CHECK(erratic.view().attemptNumber == 2);
    CHECK(orderOf(steady) == orderOf(erratic));
    CHECK(orderOf(steady) != first);
  }
}

TEST_CASE("the score is rounded, but never up to 100") {
  const auto scoreWithOneMiss = [](int words) {
    Player player(numberedWords(words), {});
    player.lose();
    player.winToTheEnd();
    return player.view().score;
  };
  CHECK(scoreWithOneMiss(1) == 0);
  CHECK(scoreWithOneMiss(3) == 67);
  CHECK(scoreWithOneMiss(250) == 99);
}

TEST_CASE("without strike-outs, Scramble stays at level 0") {
  Player player(numberedWords(8), {.game = Game::Scramble, .startLevel = 2, .strikeOuts = false});
  for (; !player.view().isFinished; player.play(Move::Next)) {
    CHECK(std::ranges::count(player.view().tiles, TileView::Kind::Struck, &TileView::kind) == 0);
    player.win();
    CHECK(player.view().level == Level{});
    CHECK(player.view().highestLevel == 0);
  }
  CHECK(player.counts() == "8 8 0");
}

}  // namespace
}  // namespace unsolved::test
