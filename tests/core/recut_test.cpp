// A save opens when its words are cut into other letters: by another ICU, or by the list's named letters.
#include <memory>

#include "core/session/match.h"
#include "core/session/save.h"
#include "tests/core/support.h"

namespace unsolved::test {
namespace {

std::unique_ptr<Lexicon> lexiconOf(const Texts& texts, const Texts& named = {}, std::string_view tag = "en") {
  auto words = std::make_unique<Lexicon>(language(tag), Accents::Ignored, LanguageData{aToZ, "", {}, named});
  for (const std::string& text : texts) REQUIRE_FALSE(errorOf(words->add(text)));
  return words;
}

Match reopened(const Match& match, const Lexicon& before, const Lexicon& after) {
  const Result<Match> resumed = resumeMatch(save(match, before), after);
  REQUIRE_FALSE(errorOf(resumed));
  return *resumed;
}

/// A word with a conjunct, as an older ICU cuts it and as a newer one does.
struct Conjunct {
  const char* tag;
  Texts apart;
  Texts joined;

  [[nodiscard]] std::string word() const { return join(joined, {}, ""); }
  [[nodiscard]] bool isJoinedHere() const { return Alphabet::english().read(word()).size() == joined.size(); }
  [[nodiscard]] const Texts& here() const { return isJoinedHere() ? joined : apart; }
  [[nodiscard]] const Texts& elsewhere() const { return isJoinedHere() ? apart : joined; }
};

std::vector<Conjunct> conjuncts() {
  return {{"km", {"ឆ្", "កែ", "ធំ"}, {"ឆ្កែ", "ធំ"}}, {"my", {"ဗု", "ဒ္", "ဓ", "ပု"}, {"ဗု", "ဒ္ဓ", "ပု"}}};
}

std::string asField(const std::string& text) { return std::to_string(text.size()) + ' ' + text; }

/// Version 1, in the second round of a game of two words: one right so far, and the list's first word in play.
std::string version1(const WordList& list, Game game, const std::string& round) {
  return "1 " + std::to_string(list.fingerprint()) + (game == Game::Hangman ? " 0" : " 1") +
         " 7 1 1 0 0 1 0 99 2 0 0 5 2 0 0 2 1 0 0 0 0 0 " + round;
}

TEST_CASE("a Hangman round that another ICU cut keeps its guesses and misses") {
  for (const Conjunct& conjunct : conjuncts()) {
    const auto words = lexiconOf({conjunct.word(), "x"}, {}, conjunct.tag);
    const std::string& last = conjunct.joined.back();
    const std::string guess = Alphabet::english().letter(last)->base->small;
    const std::string old = version1(
        words->list(), Game::Hangman,
        "0 0 0 " + asField(repeat("-", conjunct.elsewhere().size() - 1) + last) + "2 " + asField(guess) + "1 z0 7 6 ");
    Result<Match> match = resumeVersion1(old, {}, *words, {});
    REQUIRE_FALSE(errorOf(match));
    const hangman::Round expected{.phrase = conjunct.word(),
                                  .unsolved = repeat("-", conjunct.here().size() - 1) + last,
                                  .guesses = {guess, "z"},
                                  .wrongGuessesLeft = 6};
    CHECK(match->session.hangman == expected);
    CHECK(viewOf(*match, *words).right == 1);
    CHECK(load(old, words->list())->hangman == expected);

    match->session.hangman.unsolved = repeat("-", conjunct.elsewhere().size() - 1) + last;
    CHECK(reopened(*match, *words, *words).session.hangman == expected);
  }
}

TEST_CASE("a Scramble round that another ICU cut keeps its word") {
  for (const Conjunct& conjunct : conjuncts()) {
    const auto words = lexiconOf({conjunct.word(), "x"}, {}, conjunct.tag);
    const std::string old = version1(words->list(), Game::Scramble,
                                     std::to_string(conjunct.elsewhere().size()) + ' ' +
                                         join(conjunct.elsewhere(), asField, "") + "1 0 0 0 0 1 0 1 0 0 0 ");
    Result<Match> match = resumeVersion1(old, {}, *words, {.game = Game::Scramble, .style = Style::OneWord});
    REQUIRE_FALSE(errorOf(match));
    CHECK(sorted(match->session.scramble.challenge.tiles) == sorted(conjunct.here()));

    match->session.scramble.challenge.tiles = conjunct.elsewhere();
    Match again = reopened(*match, *words, *words);
    CHECK(sorted(again.session.scramble.challenge.tiles) == sorted(conjunct.here()));
    CHECK(again.session.scramble.level.run == 1);
    CHECK(play(again, *words, Move::Answer, conjunct.word()).outcome == Outcome::Right);
    CHECK(viewOf(again, *words).right == 2);
  }
}

TEST_CASE("a Hangman round survives its list losing and gaining named letters") {
  const auto plain = lexiconOf({"sheep"});
  const auto phonics = lexiconOf({"sheep"}, {"sh", "ch"});
  Match match = *startMatch(*phonics, {}, 1);
  for (const char* letter : {"sh", "ch", "z"}) play(match, *phonics, Move::Guess, letter);

  match = reopened(match, *phonics, *plain);
  CHECK(match.session.hangman.unsolved == "sh---");
  CHECK(join(match.session.hangman.guesses) == "z s h");
  CHECK(match.session.keys.size() == 26);

  match = reopened(match, *plain, *phonics);
  CHECK(join(viewOf(match, *phonics).tiles, &TileView::text, "|") == "sh|||");
  CHECK(match.session.hangman.wrongGuessesLeft == 5);
  for (const char* letter : {"e", "p"}) play(match, *phonics, Move::Guess, letter);
  CHECK(viewOf(match, *phonics).right == 1);
}

TEST_CASE("a round that another cut would finish is dealt again") {
  const auto plain = lexiconOf({"shh"});
  const auto phonics = lexiconOf({"shh"}, {"sh"});
  Match match = *startMatch(*phonics, {}, 1);
  play(match, *phonics, Move::Guess, "sh");
  CHECK(reopened(match, *phonics, *plain).session.hangman.unsolved == "---");
}

TEST_CASE("a Scramble round survives its list gaining named letters") {
  const auto plain = lexiconOf({"sheep"});
  const auto phonics = lexiconOf({"sheep"}, {"sh", "ee"});
  Match match = reopened(*startMatch(*plain, {.game = Game::Scramble, .startLevel = 1}, 1), *plain, *phonics);
  CHECK(match.session.scramble.challenge.tiles.size() == 3);
  CHECK(std::ranges::count(match.session.scramble.challenge.tiles, struckOut) == 1);
  CHECK(match.session.keys.size() == 28);
  CHECK(play(match, *phonics, Move::Answer, "sheep").outcome == Outcome::Right);
}

}  // namespace
}  // namespace unsolved::test
