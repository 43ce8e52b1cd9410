// Arabic seats, Hangul, letters of another script, languages that fall back, and believable decoys.
#include "core/base/contains.h"
#include "tests/core/support.h"

namespace unsolved::test {
namespace {

constexpr const char* arabic = "ابتثجحخدذرزسشصضطظعغفقكلمنهويءآأؤإئةى";

LanguageData letters(const std::string& alphabet, const std::string& spare = "") {
  return {.letters = alphabet, .spareLetters = spare, .rudeWords = {}};
}

Outcome guess(const WordList& list, std::string_view letter) { return Table(list, {}).play(Move::Guess, letter); }

TEST_CASE("in Arabic a hamza or madda is revealed by its seat") {
  for (const char* tag : {"ar", "en"}) {
    const Alphabet alphabet(language(tag));
    const auto same = [&](const char* a, const char* b) {
      return alphabet.letter(a)->guess() == alphabet.letter(b)->guess();
    };
    for (const char* onAlef : {"آ", "أ", "إ", "أَ", "ا\u0653"}) CHECK(same(onAlef, "ا"));
    CHECK(same("ؤ", "و"));
    CHECK(same("ئ", "ي"));
    CHECK(same("ةٌ", "ة"));
    for (const char* other : {"ؤ", "ئ", "ء"}) CHECK_FALSE(same(other, "ا"));
    CHECK_FALSE(same("ة", "ت"));
    CHECK_FALSE(same("ى", "ي"));
  }
  CHECK(guess(List({"سؤال"}, "ar", Accents::Count, letters(arabic)), "و") == Outcome::Wrong);
}

TEST_CASE("Arabic has its 28 keys, and three more") {
  const List list({"سؤال", "مدرسة", "ماء", "مستشفى", "آلة", "بئر"}, "ar", {}, letters(arabic));
  const Texts keys = Table(list, {}).session().keys;
  CHECK(keys.size() == 31);
  for (const char* key : {"ء", "ة", "ى", "ا", "و", "ي"}) CHECK(contains(keys, key));
}

TEST_CASE("Hangul is guessed by syllable, and a lone jamo costs nothing") {
  const List list({"고양이"}, "ko", {}, letters(""));
  Table table(list, {});
  const Session before = table.session();
  for (const char* jamo : {"ㄱ", "ㅏ", "\u1100"}) CHECK(table.play(Move::Guess, jamo) == Outcome::LoneJamo);
  CHECK(table.session() == before);
  CHECK(table.play(Move::Guess, "고") == Outcome::Right);
  CHECK(table.play(Move::Guess, "힣") == Outcome::Wrong);
  CHECK(guess(List({"ㄱ이"}, "ko", {}, letters("")), "ㄱ") == Outcome::Right);
}

TEST_CASE("a letter of a script that neither the language nor any entry uses costs nothing") {
  const List english({"cat"});
  Table table(english, {.teams = 2});
  const Session before = table.session();
  for (const char* letter : {"с", "α", "ש", "ب", "猫", "ね", "고", "ㄱ", "क"}) {
    CHECK(table.play(Move::Guess, letter) == Outcome::OtherScript);
  }
  CHECK(table.session() == before);
  for (const char* letter : {"ß", "ệ", "Ŋ"}) CHECK(table.play(Move::Guess, letter) == Outcome::Wrong);

  CHECK(guess(List({"кот"}, "ru", {}, letters("абв")), "q") == Outcome::OtherScript);
  CHECK(guess(List({"кот"}, "ru", {}, letters("абв")), "ә") == Outcome::Wrong);
  CHECK(guess(List({"кот"}), "q") == Outcome::Wrong);
  CHECK(guess(List({"猫"}, "ja", {}, letters("")), "ね") == Outcome::Wrong);
}

TEST_CASE("where a language falls back, its own alphabet says which letters are distinct") {
  LanguageData data = letters(std::string(aToZ) + "áðþ");
  data.distinctLetters = "áðþ";
  const List list({"ráðþ"}, "qqq", {}, data);
  CHECK(Table(list, {}).session().keys.size() == 29);
  for (const char* other : {"a", "à", "d"}) CHECK(guess(list, other) == Outcome::Wrong);
  CHECK(guess(list, "A\u0301") == Outcome::Right);
  CHECK(Table(list, {}).play(Move::Solve, "radþ") == Outcome::Wrong);
  CHECK(guess(List({"ráð"}, "is", {}, data), "a") == Outcome::Wrong);
  CHECK(guess(List({"ráð"}, "fr", {}, data), "a") == Outcome::Right);
}

TEST_CASE("decoys are spare letters, even if that makes fewer keys") {
  const Texts keys = Table(List({"Fuß"}, "en", {}, letters(aToZ, "éæœþıжя")), {}).session().keys;
  CHECK(join(keys, {}, "") == std::string(aToZ) + "ßæþıœ");
}

}  // namespace
}  // namespace unsolved::test
