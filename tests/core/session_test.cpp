// Going through a list: views, second tries, the summary, teams and changes of settings.
#include <set>

#include "tests/core/support.h"

namespace unsolved::test {
namespace {

constexpr Settings classic{.game = Game::Scramble};
constexpr Settings oneWord{.game = Game::Scramble, .style = Style::OneWord};

std::string tilesOf(const View& view) {
  const auto show = [](const TileView& tile) -> std::string {
    if (tile.kind == TileView::Kind::Missed) return '(' + tile.text + ')';
    return tile.kind == TileView::Kind::Hidden || tile.kind == TileView::Kind::Struck ? '_' + tile.text : tile.text;
  };
  return join(view.tiles, show, "");
}

std::string scoresOf(const View& view) {
  return join(view.teams, [](const TeamView& team) { return std::to_string(team.score) + (team.hasTurn ? "*" : ""); });
}

/// Wins every round that is left, and gives their words.
Texts winToTheEnd(Table& table) {
  Texts words;
  for (; !table.session().isFinished; table.win(), table.next()) {
    for (const Card& card : handOf(table.session())) words.push_back(std::to_string(card.word));
  }
  return words;
}

TEST_CASE("a session needs a word, and settings in range") {
  CHECK(errorOf(startSession(WordList(), {}, 1)) == Error::EmptyList);
  const List list(animals());
  for (const Settings& bad : std::vector<Settings>{
           {.wrongGuesses = 0}, {.wrongGuesses = 13}, {.startLevel = -1}, {.teams = 1}, {.teams = 7}}) {
    CHECK(errorOf(startSession(list, bad, 1)) == Error::BadSettings);
    CHECK(errorOf(adjust(Table(list, {}).session(), list, bad)) == Error::BadSettings);
  }
}

TEST_CASE("of ten words, each comes once") {
  const List list({"ant", "bee", "cat", "dog", "eel", "fox", "gnu", "hen", "ibis", "jay"});
  for (const Settings& settings : {Settings{}, classic, oneWord}) {
    for (Seed seed = 0; seed < 10; ++seed) {
      Table table(list, settings, seed);
      CHECK(join(sorted(winToTheEnd(table))) == "0 1 2 3 4 5 6 7 8 9");
      CHECK(table.view().right == 10);
      CHECK(table.view().words == 10);
    }
  }
}

TEST_CASE("a tile tells which way its letter runs, even while it is hidden") {
  const List list({"גן a1"});
  const auto directions = [](const std::vector<TileView>& tiles) {
    return join(tiles, [](const TileView& tile) { return tile.isRightToLeft ? "R" : "."; }, "");
  };
  CHECK(directions(Table(list, {}).view().tiles) == "RR...");
  CHECK(sorted(directions(Table(list, oneWord).view().tiles)) == "..RR");
}

TEST_CASE("a view of Hangman shows what was tried, and the answer only at the end") {
  WordList list({}, {}, {.letters = aToZ, .spareLetters = "", .rudeWords = {}});
  REQUIRE_FALSE(errorOf(list.add("Wi-fi on", "A network")));
  Table table(list, {.wrongGuesses = 2});
  table.play(Move::Guess, "I");
  table.play(Move::Guess, "x");
  const View view = table.view(LetterCase::Capitals);
  CHECK(tilesOf(view) == "_I-_I __");
  CHECK(join(view.tried, &KeyView::letter) == "I X");
  CHECK(view.keys.at(0).state == KeyView::State::Unused);
  CHECK(view.keys.at('i' - 'a').state == KeyView::State::Right);
  CHECK(view.keys.at('x' - 'a').state == KeyView::State::Wrong);
  CHECK(view.keys.at('w' - 'a').state == KeyView::State::Unused);
  CHECK(join(view.clues) == "A network");
  CHECK(view.wrongGuessesLeft == 1);
  CHECK(view.answer.empty());

  table.play(Move::Guess, "z");
  CHECK(tilesOf(table.view()) == "(W)i-(f)i (o)(n)");
  CHECK(join(table.view().answer, &WordView::text) == "Wi-fi on");
}

TEST_CASE("after a loss the answer stays until the player moves on") {
  const List list(animals());
  for (const Settings& settings : {Settings{}, classic}) {
    Table table(list, settings);
    CHECK(table.view().answer.empty());
    CHECK(table.play(Move::Next) == Outcome::NotNow);
    table.lose();
    const Session lost = table.session();
    for (const Move move : {Move::Guess, Move::Solve, Move::Hint, Move::Answer, Move::Skip, Move::Shuffle}) {
      CHECK(table.play(move, "o") == Outcome::NotNow);
    }
    CHECK(table.session() == lost);
    CHECK(join(table.view().answer, &WordView::text) == table.secret());
    table.next();
    CHECK(table.view().answer.empty());
    CHECK(table.view().round == 2);
  }
}

TEST_CASE("a missed word comes back once, and its second try changes no count") {
  const List list({"owl"});
  for (const Settings& settings : {Settings{}, classic}) {
    for (const auto secondTry : {&Table::win, &Table::lose}) {
      Table table(list, settings);
      table.lose();
      CHECK(table.view().missedWords.empty());
      table.next();
      CHECK(table.view().isSecondTry);
      std::invoke(secondTry, table);
      CHECK(table.view().isLastRound);
      table.next();
      CHECK(table.view().isFinished);
      CHECK(table.view().right == 0);
      CHECK(join(table.view().missedWords, &WordView::text) == "owl");
    }
  }
}

TEST_CASE("from the summary, Practise plays the missed words and Again plays them all") {
  const List list(animals());
  Table table(list, {.retry = false});
  const std::string missed = table.secret();
  table.lose();
  table.next();
  CHECK(winToTheEnd(table).size() == 4);
  CHECK(table.view().missed == 1);

  CHECK(table.play(Move::Practise) == Outcome::Done);
  CHECK(table.secret() == missed);
  CHECK(table.view().words == 1);
  CHECK(winToTheEnd(table).size() == 1);
  CHECK(table.play(Move::Practise) == Outcome::NotNow);
  CHECK(table.play(Move::Again) == Outcome::Done);
  CHECK(winToTheEnd(table).size() == 5);
}

TEST_CASE("a pass that was quit early can be resumed, and a whole one cannot") {
  const List list(animals());
  Table table(list, {});
  const Session before = table.session();
  table.play(Move::Quit);
  CHECK(table.view().canResume);
  CHECK(table.play(Move::Resume) == Outcome::Done);
  CHECK(table.session() == before);
  winToTheEnd(table);
  CHECK_FALSE(table.view().canResume);
  CHECK(table.play(Move::Resume) == Outcome::NotNow);
}

TEST_CASE("a puzzle's answer is shown as tiles only when it is over, and its word can be spoken before") {
  const List list({"Wi-Fi"});
  Table table(list, classic);
  CHECK(table.view().answerTiles.empty());
  CHECK(wordsInPlay(table.session(), list) == Texts{"Wi-Fi"});
  table.play(Move::Skip);
  View view = viewOf(table.session(), list, LetterCase::Capitals);
  view.tiles = view.answerTiles;
  CHECK(tilesOf(view) == "(W)(I)-(F)(I) ");
}

TEST_CASE("quitting leads to the summary, with no miss") {
  const List list(animals());
  Table typed(list, classic);
  Table pressed(list, {});
  CHECK(typed.play(Move::Answer, "quit") == Outcome::Done);
  CHECK(pressed.play(Move::Quit) == Outcome::Done);
  for (const View& view : {typed.view(), pressed.view()}) {
    CHECK(view.isFinished);
    CHECK(view.missed == 0);
    CHECK_FALSE(view.canHint);
  }
}

TEST_CASE("hints are counted, and can be switched off") {
  const List list({"heron"});
  Table table(list, {});
  CHECK(table.play(Move::Hint) == Outcome::Hinted);
  CHECK(table.view().hints == 1);
  table.adjust({.hints = false});
  CHECK_FALSE(table.view().canHint);
  CHECK(table.play(Move::Hint) == Outcome::NotNow);
}

TEST_CASE("shuffling again keeps the visible letters and the level") {
  const List list({"crème brûlée"});
  Table table(list, {.game = Game::Scramble, .startLevel = 3});
  for (int shuffle = 0; shuffle < 30; ++shuffle) {
    const scramble::Round before = table.session().scramble;
    CHECK(table.play(Move::Shuffle) == Outcome::Done);
    const scramble::Round& after = table.session().scramble;
    CHECK(after.challenge.tiles != before.challenge.tiles);
    CHECK(sorted(after.challenge.tiles) == sorted(before.challenge.tiles));
    CHECK(after.level == before.level);
  }
}

TEST_CASE("the cap on strike-outs holds for one round, and the level stays") {
  const List list({"ox", "hippopotamus"});
  Table table(list, {.game = Game::Scramble, .style = Style::OneWord, .startLevel = 4});
  for (int round = 0; round < 2; ++round, table.win(), table.next()) {
    CHECK(std::ranges::count(tilesOf(table.view()), '_') == (table.secret() == "ox" ? 1 : 4));
    CHECK(table.view().level.value == 4);
  }
  CHECK(table.view().bestLevel == 5);
}

TEST_CASE("property: the level visits its whole range and never leaves it") {
  const List list({"a", "ox", "yak"});
  for (const auto& [style, highest] : {std::pair(Style::Classic, 6), std::pair(Style::OneWord, 1)}) {
    Table table(list, {.game = Game::Scramble, .style = style, .startLevel = 99, .endless = true});
    Random random(5);
    std::set<int> levels;
    for (int round = 0; round < 600; ++round, table.next()) {
      levels.insert(table.view().level.value);
      std::invoke(random.below(2) == 0 ? &Table::win : &Table::lose, table);
    }
    CHECK(*levels.begin() == 0);
    CHECK(*levels.rbegin() == highest);
    CHECK(table.view().highestLevel == highest);
    CHECK_FALSE(table.view().isFinished);
  }
}

TEST_CASE("in Hangman a team scores its tiles, and any move that counts ends its turn") {
  const List list({"banana"});
  Table table(list, {.teams = 3});
  table.play(Move::Guess, "a");
  CHECK(scoresOf(table.view()) == "3 0* 0");
  table.play(Move::Guess, "a");
  table.play(Move::Guess, "4");
  CHECK(scoresOf(table.view()) == "3 0* 0");
  table.play(Move::Guess, "x");
  table.play(Move::Pass);
  CHECK(scoresOf(table.view()) == "3* 0 0");
  table.win();
  CHECK(scoresOf(table.view()) == "9 0* 0");
  CHECK(join(table.view().teams, [](const TeamView& team) { return std::to_string(team.place); }) == "1 2 2");
}

TEST_CASE("in Scramble a team scores its words") {
  const List list(animals());
  Table table(list, {.game = Game::Scramble, .teams = 2});
  const std::string points = std::to_string(2 * handOf(table.session()).size());
  table.play(Move::Answer, "");
  table.play(Move::Shuffle);
  table.win();
  CHECK(scoresOf(table.view()) == points + " 0*");
  table.next();
  table.lose();
  CHECK(scoresOf(table.view()) == points + "* 0");
  CHECK(Table(list, classic).play(Move::Pass) == Outcome::NotNow);
}

TEST_CASE("a new allowance of wrong guesses waits if the round has begun") {
  const List list(animals());
  Table table(list, {});
  table.adjust({.wrongGuesses = 3});
  table.play(Move::Guess, "z");
  table.adjust({.wrongGuesses = 10});
  CHECK(table.view().wrongGuessesLeft == 2);
  table.win();
  table.next();
  CHECK(table.view().wrongGuessesLeft == 10);
}

TEST_CASE("a change of style deals again, and loses no word") {
  const List list(animals());
  for (Seed seed = 0; seed < 20; ++seed) {
    Table table(list, {.game = Game::Scramble, .startLevel = 9}, seed);
    table.adjust(oneWord);
    CHECK(table.view().round == 1);
    CHECK(table.view().clues.size() == 1);
    CHECK(table.view().level.value == 2);
    CHECK(join(sorted(winToTheEnd(table))) == "0 1 2 3 4");
  }
}

}  // namespace
}  // namespace unsolved::test
