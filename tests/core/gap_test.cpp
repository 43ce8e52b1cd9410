// A clue or sentence that holds its own word.
#include "core/words/gap.h"

#include "tests/core/player.h"

namespace unsolved::test {
namespace {

std::string gapped(std::string_view text, std::string_view word, std::string_view tag = "en") {
  return withGap(text, word, Alphabet(language(tag)));
}

TEST_CASE("the word is hidden wherever it stands, in any case") {
  CHECK(gapped("My friend is kind", "friend") == "My ____ is kind");
  CHECK(gapped("Friend, my FRIEND's friend", "friend") == "____, my ____'s ____");
  CHECK(gapped("L’École est fermée", "e\u0301cole", "fr") == "L’____ est fermée");
  CHECK(gapped("İki elma", "iki", "tr") == "____ elma");
  CHECK(gapped("Η ΟΔΟΣ", "οδος", "el") == "Η ____");
  CHECK(gapped("🐈 cat", "cat") == "🐈 ____");
}

TEST_CASE("it is not hidden inside another word, nor in a word with other accents") {
  CHECK(gapped("catches mice", "cat") == "catches mice");
  CHECK(gapped("a bobcat", "cat") == "a bobcat");
  CHECK(gapped("кошка", "кош", "ru") == "кошка");
  CHECK(gapped("Où vas-tu, ici ou là", "ou", "fr") == "Où vas-tu, ici ____ là");
}

TEST_CASE("an entry of several words is one gap, however they are joined") {
  CHECK(gapped("A Polar  bear is a bear", "polar bear") == "A ____ is a bear");
  CHECK(gapped("An ice-cream van", "ice cream") == "An ____ van");
  CHECK(gapped("I don’t know", "don't") == "I ____ know");
  CHECK(gapped("¿Qué hora es?", "¿qué?", "es") == "¿____ hora es?");
}

TEST_CASE("a script without spaces has its gaps too") {
  CHECK(gapped("我的猫很可爱", "猫", "zh") == "我的____很可爱");
  CHECK(gapped("ラーメンを食べる", "ラーメン", "ja") == "____を食べる");
  CHECK(gapped("ฉันรักแมวมาก", "แมว", "th") == "ฉันรัก____มาก");
  CHECK(gapped("고양이가 잔다", "고양이", "ko") == "____가 잔다");
  CHECK(gapped("これはcatです", "cat") == "これは____です");
}

TEST_CASE("a game shows the gap until the round is over") {
  for (const Game game : {Game::Hangman, Game::Scramble}) {
    Lexicon words;
    REQUIRE_FALSE(errorOf(words.add("friend", "My friend is kind", "A friend helps.")));
    Match match = *startMatch(words, {.game = game}, 1);
    CHECK(viewOf(match, words).clues == Texts{"My ____ is kind"});
    play(match, words, game == Game::Hangman ? Move::Solve : Move::Answer, "friend");
    CHECK(viewOf(match, words).clues == Texts{"My friend is kind"});
    CHECK(words.under(Accents::Count).at(0).sentence == "A friend helps.");
  }
}

}  // namespace
}  // namespace unsolved::test
