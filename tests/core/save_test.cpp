// A session as text, and what happens to text that is not one.
#include "core/session/save.h"

#include "tests/core/support.h"

namespace unsolved::test {
namespace {

/// Any move, with text that is as likely as not to be of some use.
void playAtRandom(Table& table, Random& random) {
  const auto move = static_cast<Move>(random.below(static_cast<std::size_t>(Move::Practise) + 1));
  const Texts texts{table.secret(), "o", "é", "ß", "x y", "3 12 ", "\xFF"};
  const Session before = table.session();
  const Outcome outcome = table.play(move, texts.at(random.below(texts.size())));
  if (outcome >= Outcome::NotALetter) CHECK(table.session() == before);
}

std::string midRound(const WordList& list, Game game) {
  Table table(list, {.game = game, .startLevel = 1, .teams = 2});
  table.lose();
  table.next();
  table.play(Move::Guess, "o");
  return save(table.session(), list);
}

TEST_CASE("property: after any moves, a save gives back the same session") {
  const Texts words{"owl", "Fuß", "crème brûlée", "R2-D2", "महान्", "熊猫"};
  const List list(words);
  const List reloaded(words);
  for (Seed seed = 0; seed < 16; ++seed) {
    Settings settings{.game = seed % 2 == 0 ? Game::Hangman : Game::Scramble,
                      .wrongGuesses = 2,
                      .startLevel = 2,
                      .endless = seed % 4 < 2,
                      .teams = seed % 8 < 4 ? 0 : 3};
    Table table(list, settings, seed);
    Random random(seed);
    for (int move = 0; move < 150; ++move) {
      playAtRandom(table, random);
      if (random.below(10) == 0) settings.style = settings.style == Style::Classic ? Style::OneWord : Style::Classic;
      table.adjust(settings);
      const Result<Session> loaded = load(save(table.session(), list), reloaded);
      REQUIRE((loaded && *loaded == table.session()));
    }
  }
}

TEST_CASE("a save belongs to its own list") {
  const std::string text = midRound(List(animals()), Game::Hangman);
  CHECK_FALSE(errorOf(load(text, List(animals()))));
  CHECK(errorOf(load(text, List({"owl", "yak", "newt", "heron", "lion"}))) == Error::BadSave);
  CHECK(errorOf(load(text, List({"yak", "owl", "newt", "heron", "lynx"}))) == Error::BadSave);
  CHECK(errorOf(load(text, WordList())) == Error::BadSave);
}

TEST_CASE("a save that is cut short, too long or from a later release is refused") {
  const List list(animals());
  for (const Game game : {Game::Hangman, Game::Scramble}) {
    const std::string text = midRound(list, game);
    for (std::size_t length = 0; length < text.size(); ++length) {
      CHECK(errorOf(load(text.substr(0, length), list)) == Error::BadSave);
    }
    CHECK(errorOf(load(text + "0 ", list)) == Error::BadSave);
    CHECK(errorOf(load('3' + text.substr(1), list)) == Error::BadSave);
  }
}

TEST_CASE("a save of a round that cannot be won is refused") {
  const List list({"owl"});
  Session noKeys = Table(list, {}).session();
  noKeys.keys.clear();
  Session otherTiles = Table(list, {.game = Game::Scramble}).session();
  otherTiles.scramble.challenge.tiles = {"y", "a", "k"};
  for (const Session& bad : {noKeys, otherTiles}) CHECK(errorOf(load(save(bad, list), list)) == Error::BadSave);
}

TEST_CASE("a save with the highest counts can be played on, and saved again") {
  const List list(animals());
  Session session = Table(list, {.teams = 2}).session();
  session.round = session.carried.right = session.carried.hints = highestCount;
  session.tally = session.carried;
  session.teams.scores = {highestCount, highestCount};
  for (const Move move : {Move::Hint, Move::Solve, Move::Next}) {
    session = play(session, list, move, session.hangman.phrase).state;
    CHECK_FALSE(errorOf(load(save(session, list), list)));
  }
}

TEST_CASE("a save cannot be taken up as another game, or by other teams") {
  const List list(animals());
  const Session session = *load(midRound(list, Game::Hangman), list);
  CHECK_FALSE(errorOf(adjust(session, list, {.teams = 2})));
  CHECK(errorOf(adjust(session, list, {.game = Game::Scramble, .teams = 2})) == Error::BadSettings);
  CHECK(errorOf(adjust(session, list, {.teams = 3})) == Error::BadSettings);
}

TEST_CASE("property: a damaged save is refused, or else can be played to the end") {
  const List list(animals());
  for (const Game game : {Game::Hangman, Game::Scramble}) {
    const std::string text = midRound(list, game);
    int accepted = 0;
    for (std::size_t place = 0; place < text.size(); ++place) {
      for (const char* damage : {"", "0", "2", "9", "-1", "2147483647", " ", "\xFF"}) {
        const Result<Session> loaded = load(std::string(text).replace(place, 1, damage), list);
        if (!loaded) continue;
        ++accepted;
        Session session = *loaded;
        for (int round = 0; round < 2 && !session.isFinished; ++round) {
          const std::string secret = asTyped(list, wordsOf(handOf(session)));
          session = play(session, list, game == Game::Hangman ? Move::Solve : Move::Answer, secret).state;
          CHECK(viewOf(session, list).status != Status::Playing);
          session = play(session, list, Move::Next).state;
        }
      }
    }
    CHECK(accepted > 0);
  }
}

}  // namespace
}  // namespace unsolved::test
