// The puzzle string, and one round of Hangman.
#include "core/hangman/unsolved.h"
#include "tests/core/support.h"

namespace unsolved::test {
namespace {

using hangman::Round;

const Alphabet& english() { return Alphabet::english(); }

/// The round after each character of `guesses`.
Round after(const char* phrase, const char* guesses, const char* tag = "en", Accents accents = {}) {
  const Alphabet alphabet(language(tag), accents);
  Round round = *hangman::start(phrase, alphabet);
  for (const Character* letter : alphabet.read(guesses)) round = guess(round, letter->text, alphabet).state;
  return round;
}

TEST_CASE("setupUnsolved hides letters and nothing else") {
  CHECK(setupUnsolved("wi-fi on") == "----- --");
  CHECK(setupUnsolved("R2-D2") == "-2--2");
  CHECK(setupUnsolved("don’t") == "---’-");
  CHECK(setupUnsolved("hi 👋🏽") == "-- 👋🏽");
  CHECK(setupUnsolved("cafe\u0301") == "----");
  CHECK(setupUnsolved("Hawaiʻi") == "-----ʻ-");
  CHECK(setupUnsolved("Fuß cœur Łódź") == "--- ---- ----");
  CHECK(setupUnsolved("").empty());
}

TEST_CASE("updateUnsolved reveals every place of a guess, as its author wrote it") {
  CHECK(updateUnsolved("Anna", "----", 'a') == "A--a");
  CHECK(updateUnsolved("Anna", "A--a", 'N') == "Anna");
  CHECK(updateUnsolved("Anna", "A--a", 'x') == "A--a");
  CHECK(updateUnsolved("cafe\u0301", "----", 'e') == "---e\u0301");
}

TEST_CASE("updateUnsolved changes nothing for a bad guess or another phrase's puzzle") {
  for (const char guess : {'2', '-', '\0', '\xE9'}) CHECK(updateUnsolved("é2-", "-2-", guess) == "-2-");
  CHECK(updateUnsolved("cat", "--", 'c') == "--");
  CHECK(errorOf(updateUnsolved("cat", "---", "ca", english())) == Error::BadGuess);
  CHECK(errorOf(updateUnsolved("cat", "----", "c", english())) == Error::BadPuzzle);
}

TEST_CASE("a guess follows the language") {
  CHECK(after("crème brûlée", "e", "fr").unsolved == "--è-e ----ée");
  CHECK(after("crème brûlée", "e", "fr", Accents::Count).unsolved == "----e -----e");
  CHECK(after("piñón", "n", "es").unsolved == "----n");
  CHECK(after("råka", "a", "sv").unsolved == "---a");
  CHECK(after("İZMİR", "i", "tr").unsolved == "İ--İ-");
  CHECK(after("İZMİR", "iı", "tr").wrongGuessesLeft == 6);
  CHECK(after("מלחמים", "מ", "he").unsolved == "מ--מ-ם");
  CHECK(after("かがみ", "か", "ja").unsolved == "か--");
}

TEST_CASE("a cluster is guessed by its first code point") {
  CHECK(after("ਰਿੱਛ", "ਰ", "pa").unsolved == "ਰਿੱ-");
  CHECK(join(after("ਰਿੱਛ", "ਰਾਰ", "pa").guesses) == "ਰ");
}

TEST_CASE("the reference run of Hangman") {
  const Round round = after("hello.", "heldl8o");
  CHECK(round.unsolved == "hello.");
  CHECK(join(round.guesses) == "h e l d o");
  CHECK(round.wrongGuessesLeft == 6);
  CHECK(status(round) == Status::Won);
}

TEST_CASE("the phrase's own hyphens do not stand in the way of a win") {
  CHECK(status(after("wi-fi", "wi")) == Status::Playing);
  CHECK(status(after("wi-fi", "wif")) == Status::Won);
}

TEST_CASE("the seventh wrong guess loses, and no move follows it") {
  CHECK(status(after("ox", "abcdef")) == Status::Playing);
  const Round lost = after("ox", "abcdefg");
  CHECK(status(lost) == Status::Lost);
  CHECK(guess(lost, "o", english()).outcome == Outcome::NotNow);
  CHECK(solve(lost, "ox", english()).outcome == Outcome::NotNow);
}

TEST_CASE("an invalid guess costs nothing") {
  const Round round = after("hello", "ex");
  for (const char* text : {"4", "", " ", "hl", "-", "ʻ", "👋", "\xFF", "x", "X", "É"}) {
    const auto [state, outcome] = guess(round, text, english());
    CHECK(outcome == (english().letter(text) == nullptr ? Outcome::NotALetter : Outcome::Repeated));
    CHECK(state == round);
  }
}

TEST_CASE("a phrase that cannot be played is refused with the reason") {
  for (const char* phrase : {"2024", "", " - ", "👋🏽"}) {
    CHECK(errorOf(hangman::start(phrase, english())) == Error::NoLetter);
  }
  CHECK(errorOf(hangman::start("caf\xE9", english())) == Error::NotUtf8);
  CHECK(errorOf(hangman::start(repeat("a", 501), english())) == Error::TooLong);
  for (const int allowed : {0, 13}) CHECK(errorOf(hangman::start("cat", english(), allowed)) == Error::BadSettings);
}

TEST_CASE("solving compares letters and digits alone") {
  const Round round = after("Café R2-D2!", "");
  const Round solved = solve(round, "cafe r2d2", english()).state;
  CHECK(solved.unsolved == "Café R2-D2!");
  CHECK(solved.wrongGuessesLeft == 7);
  CHECK(solve(round, "cafe r3d3", english()).outcome == Outcome::Wrong);
  CHECK(solve(round, " ?", english()).outcome == Outcome::NotALetter);
}

TEST_CASE("the same wrong solution twice is one miss") {
  const auto first = solve(after("polar bear", ""), "solar bear", english());
  const auto second = solve(first.state, "Solar  Bear!", english());
  CHECK(second.outcome == Outcome::Repeated);
  CHECK(second.state.wrongGuessesLeft == 6);
  CHECK(second.state.unsolved == "----- ----");
}

TEST_CASE("a hint reveals a hidden letter for a miss, but never for the last one") {
  Random random(1);
  const auto hinted = hint(after("banana", "bn"), english(), random);
  CHECK(hinted.outcome == Outcome::Hinted);
  CHECK(hinted.state.unsolved == "banana");
  CHECK(hinted.state.wrongGuessesLeft == 6);
  CHECK(hint(after("ox", "abcde"), english(), random).outcome == Outcome::Hinted);
  CHECK(hint(after("ox", "abcdef"), english(), random).outcome == Outcome::NotNow);
}

}  // namespace
}  // namespace unsolved::test
