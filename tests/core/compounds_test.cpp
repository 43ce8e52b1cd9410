// Letters made of letters: ligatures in whole answers, and the letters that a list names.
#include "core/scramble/judge.h"
#include "core/worksheet/worksheet.h"
#include "tests/core/support.h"

namespace unsolved::test {
namespace {

LanguageData naming(const Texts& letters, const Texts& rudeWords = {}) {
  return {.letters = aToZ, .spareLetters = "", .rudeWords = rudeWords, .namedLetters = letters};
}

LanguageData welsh() { return naming({"ch", "dd", "ff", "ng", "ll", "ph", "rh", "th"}); }

std::string cut(std::string_view text, const Texts& named, std::string_view tag = "en") {
  return join(Alphabet(language(tag), {}, named).read(text), &Character::text, "|");
}

/// Whether `typed` answers `word`, on which Solve, Scramble and checkAnswer must agree.
bool answers(const std::string& typed, const std::string& word, std::string_view tag, Accents accents = {}) {
  const List list({word}, tag, accents);
  const bool isRight = checkAnswer(list, makeChallenge(list, 1, 1).tiles, 1, typed).outcome == Outcome::Right;
  CHECK((Table(list, {}).play(Move::Solve, typed) == Outcome::Right) == isRight);
  Table scramble(list, {.game = Game::Scramble});
  CHECK((scramble.play(Move::Answer, typed) == Outcome::Right) == isRight);
  CHECK(scramble.view().answer.front().isRight == isRight);
  return isRight;
}

TEST_CASE("a whole answer is compared as a word, in either direction") {
  const std::vector<Sample> pairs{{"fr", {"sœur", "SOEUR"}},   {"de", {"Straße", "strasse"}}, {"vi", {"hòa", "hoà"}},
                                  {"en", {"Cæsar", "caesar"}}, {"en", {"Fuß", "fuss"}},       {"nl", {"Ĳs", "ijs"}},
                                  {"en", {"oﬃce", "office"}},  {"hr", {"ǆep", "džep"}},       {"ar", {"ﻻعب", "لاعب"}}};
  for (const auto& [tag, words] : pairs) {
    INFO(words.front());
    CHECK(answers(words.back(), words.front(), tag));
    CHECK(answers(words.front(), words.back(), tag));
  }
  CHECK_FALSE(answers("sour", "sœur", "fr"));
  CHECK_FALSE(answers("strase", "Straße", "de"));
  CHECK_FALSE(answers("traee", "træe", "da"));
  CHECK_FALSE(answers("นา", "นำ", "th"));
}

TEST_CASE("when accents count, only a ligature of type is its letters") {
  CHECK_FALSE(answers("soeur", "sœur", "fr", Accents::Count));
  CHECK_FALSE(answers("strasse", "Straße", "de", Accents::Count));
  CHECK_FALSE(answers("hoà", "hòa", "vi", Accents::Count));
  CHECK(answers("ijs", "ĳs", "nl", Accents::Count));
  CHECK(answers("ﬁsh", "fish", "en", Accents::Count));
}

TEST_CASE("of entries that are spelled out alike, the one that fits the tiles is meant") {
  const List list({"Maße", "Masse", "Fuß"}, "de");
  const auto named = [&](const char* tiles, std::size_t count, const char* typed) {
    return asTyped(list, checkAnswer(list, *splitTiles(tiles, list.alphabet()), count, typed).words);
  };
  CHECK(named("e_am", 1, "masse") == "Maße");
  CHECK(named("e__am", 1, "maße") == "Masse");
  CHECK(named("ßße_amf", 2, "fuss masse") == "Fuß Maße");
  CHECK(named("ßsuf", 1, "fuss").empty());
}

TEST_CASE("the same wrong solution, spelled out, is not charged twice") {
  const List list({"frère"}, "fr");
  Table table(list, {});
  CHECK(table.play(Move::Solve, "sœur") == Outcome::Wrong);
  CHECK(table.play(Move::Solve, "soeur") == Outcome::Repeated);
}

TEST_CASE("a half-typed answer takes a ligature's tile, or its letters' tiles") {
  const Alphabet french(language("fr"));
  using Places = std::vector<int>;
  CHECK(takenTiles({"r", "œ", "u", "s"}, "so", french) == Places{3});
  CHECK(takenTiles({"r", "œ", "u", "s"}, "soeu", french) == Places{3, 1, 2});
  CHECK(takenTiles({"r", "e", "o", "u", "s"}, "sœu", french) == Places{4, 2, 1, 3});
  CHECK(takenTiles({"ß", "s", "s"}, "ss", french) == Places{1, 2});
  CHECK(takenTiles({"ß", "s", "s"}, "ss ss", french) == Places{0, 1, 2});
}

TEST_CASE("a named letter is one character, in any case, longest match first") {
  CHECK(cut("Llanelli", {"ll"}, "cy") == "Ll|a|n|e|ll|i");
  CHECK(cut("IJsland", {"Ij"}, "nl") == "IJ|s|l|a|n|d");
  CHECK(cut("dzsem edz", {"dz", "zs", "dzs"}, "hu") == "dzs|e|m| |e|dz");
  CHECK(cut("c'hoar", {"ch", "cʼh"}, "br") == "c'h|o|a|r");
  CHECK(cut("džep dz", {"dž"}) == "dž|e|p| |d|z");
  CHECK(cut("mis\u200Chap s-h", {"sh"}) == "m|i|s\u200C|h|a|p| |s|-|h");
  const Alphabet dutch(language("nl"), {}, {"ij", "ss"});
  CHECK(dutch.letter("Ij")->capital == "IJ");
  CHECK(dutch.letter("ĳ")->guess() == dutch.letter("IJ")->guess());
  CHECK(dutch.letter("ß")->guess() != dutch.letter("ss")->guess());
}

TEST_CASE("bad named letters, repeats and those past the limit are ignored") {
  const auto accepted = [](const Texts& named) {
    return join(Alphabet({}, {}, named).namedLetters(), &Character::text);
  };
  CHECK(accepted({"", "a", "é", "a-e", "s h", "4x", "'s", "tious", "\xFF\xFE", repeat("a", 9999), "SH", "sh",
                  "ough"}) == "sh ough");
  Texts many;
  for (const char first : std::string_view("abc")) {
    for (const char second : std::string_view(aToZ)) many.push_back({first, second});
  }
  CHECK(Alphabet({}, {}, many).namedLetters().size() == maxNamedLetters);
}

TEST_CASE("in Hangman a named letter is one tile and one key") {
  const List list({"Llaeth"}, "cy", {}, welsh());
  Table table(list, {});
  CHECK(table.session().hangman.unsolved == "----");
  CHECK(join(sorted(table.session().keys)) ==
        "a b c ch d dd e f ff g h i j k l ll m n ng o p ph q r rh s t th u v w x y z");
  CHECK(table.play(Move::Guess, "l") == Outcome::Wrong);
  CHECK(table.play(Move::Guess, "LL") == Outcome::Right);
  CHECK(table.play(Move::Guess, "ll") == Outcome::Repeated);
  CHECK(table.play(Move::Guess, "ae") == Outcome::NotALetter);
  CHECK(table.session().hangman.unsolved == "Ll---");
  CHECK(table.play(Move::Solve, "llaeth") == Outcome::Right);
  CHECK(status(table.session()) == Status::Won);
}

TEST_CASE("an English phonics list can be won with its keys") {
  const List list({"night"}, "en", {}, naming({"sh", "igh"}));
  Table table(list, {});
  CHECK(table.session().hangman.unsolved == "---");
  for (const char* key : {"t", "igh", "n"}) CHECK(table.play(Move::Guess, key) == Outcome::Right);
  CHECK(status(table.session()) == Status::Won);
}

TEST_CASE("shuffled and tapped tiles never fuse into a named letter") {
  const List list({"ghi", "hiss", "night", "ship"}, "en", {}, naming({"sh", "igh", "ss"}));
  for (Seed seed = 0; seed < 300; ++seed) {
    const auto [tiles, hand] = makeChallenge(list, static_cast<int>(seed % 3), seed);
    CHECK(*splitTiles(joinTiles(tiles, list.alphabet()), list.alphabet()) == tiles);
    CHECK(checkAnswer(list, tiles, hand.size(), asTyped(list, wordsOf(hand))).outcome == Outcome::Right);
  }
  CHECK(joinTiles({"i", "g", "h", "s", "ss", "h"}, list.alphabet()) == "ig\u200Chs\u200Cssh");
}

TEST_CASE("tiles do not spell a rude word, however it is cut") {
  const List list({"has"}, "en", {}, naming({"sh"}, {"ash"}));
  for (Seed seed = 0; seed < 50; ++seed) CHECK(join(makeChallenge(list, 0, seed).tiles) != "a s h");
}

TEST_CASE("a worksheet keeps a named letter on one tile") {
  const List list({"llaeth"}, "cy", {}, welsh());
  Texts tiles;
  const std::vector<Exercise> sheet = makeWorksheet(list, SheetKind::Scrambles, 1, 1);
  for (const TileView& tile : sheet.front().tiles) tiles.push_back(tile.text);
  CHECK(join(sorted(tiles)) == "a e ll th");
  CHECK(makeWorksheet(list, SheetKind::MissingLetters, 1, 1).front().tiles.size() == 4);
}

}  // namespace
}  // namespace unsolved::test
