// The screen keys: enough to win, and no hint of which will.
#include "core/words/keys.h"

#include <set>

#include "core/base/contains.h"
#include "core/session/save.h"
#include "tests/core/support.h"

namespace unsolved::test {
namespace {

LanguageData letters(const std::string& alphabet, const std::string& spare = "") {
  return {.letters = alphabet, .spareLetters = spare, .rudeWords = {}};
}

Texts keysFor(const WordList& list, WordIndex word = 0, KeyUnit unit = KeyUnit::Guess) {
  Random random(word);
  return makeKeys(list, {word}, unit, random);
}

/// Presses each key that is right, as a player with perfect luck would.
Status pressRightKeys(Table table, LetterCase letterCase) {
  for (const KeyView& key : table.view(letterCase).keys) {
    Table tried = table;
    if (tried.play(Move::Guess, key.letter) == Outcome::Right) table = tried;
  }
  return status(table.session());
}

TEST_CASE("keys are the alphabet in dictionary order, one per distinct guess") {
  const LanguageData data = letters(std::string(aToZ) + "áéñóü");
  CHECK(join(keysFor(List({"piñón"}, "es", {}, data)), {}, "") == "abcdefghijklmnñopqrstuvwxyz");
  CHECK(join(keysFor(List({"piñón"}, "en", {}, data)), {}, "") == aToZ);
  CHECK(join(keysFor(List({"piñón"}, "es", Accents::Count, data)), {}, "") == "aábcdeéfghijklmnñoópqrstuüvwxyz");
}

TEST_CASE("a letter beyond the alphabet comes among decoys, the same in every round") {
  const List list({"Fuß", "cœur", "cat"}, "en", {}, letters(aToZ, "æðþŋəɛɔıĳжя"));
  const Texts keys = keysFor(list, 0);
  CHECK(keys.size() == 26 + 9);
  CHECK(contains(keys, "ß"));
  CHECK(contains(keys, "œ"));
  CHECK_FALSE(contains(keys, "ж"));
  CHECK(keysFor(list, 1) == keys);
  CHECK(keysFor(list, 2) == keys);
}

TEST_CASE("a script with no short alphabet gets two dozen keys, whatever the word's length") {
  const List list({"猫", "熊猫", "长颈鹿"}, "zh", {}, letters(""));
  for (WordIndex word = 0; word < list.size(); ++word) {
    const Texts keys = keysFor(list, word);
    CHECK(keys.size() == 24);
    CHECK(keys == sorted(keys));
  }
}

TEST_CASE("a phrase in another script has decoys of that script, and no idle alphabet") {
  const Texts keys = keysFor(List({"кот"}, "en", {}, letters(aToZ, "абвгдежзиклмнопрстуфхцчшщыэюяαβγ")));
  CHECK(keys.size() == 24);
  CHECK(keys.front() >= "а");
  CHECK(keys.back() <= "я");
}

TEST_CASE("a final form or an accent on a key does not mark it as real") {
  const Texts keys = keysFor(List({"φώς"}, "en", {}, letters(aToZ, "αβγδεζηθικλμνξοπρστυφχψω")));
  CHECK(contains(keys, "σ"));
  CHECK(contains(keys, "ω"));
}

TEST_CASE("property: any phrase can be won with its keys, in any case, and saved on the way") {
  for (const auto& [tag, words] : manyScripts()) {
    for (const Accents accents : {Accents::Ignored, Accents::Count}) {
      const List list(words, tag, accents);
      Table table(list, {});
      for (; !table.session().isFinished; table.win(), table.next()) {
        INFO(table.secret());
        CHECK(pressRightKeys(table, LetterCase::Small) == Status::Won);
        CHECK(pressRightKeys(table, LetterCase::Capitals) == Status::Won);
        CHECK_FALSE(errorOf(load(save(table.session(), list), list)));
        std::set<LetterNumber> guesses;
        for (const std::string& key : table.session().keys) guesses.insert(list.alphabet().letter(key)->guess());
        CHECK(guesses.size() == table.session().keys.size());
      }
    }
  }
}

TEST_CASE("property: Scramble's keys can stand in for any struck-out tile") {
  for (const auto& [tag, words] : manyScripts()) {
    const List list(words, tag);
    for (WordIndex word = 0; word < list.size(); ++word) {
      const Spelling keys = visibleLetters(keysFor(list, word, KeyUnit::Tile), list.alphabet());
      for (const Character* tile : list.tilesOf(word)) CHECK_MESSAGE(contains(keys, tile->number), tile->text);
    }
  }
}

}  // namespace
}  // namespace unsolved::test
