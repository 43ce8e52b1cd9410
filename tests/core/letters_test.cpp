// What a letter is, when two are the same, and which language decides.
#include "core/text/utf8.h"
#include "core/text/words.h"
#include "tests/core/support.h"

namespace unsolved::test {
namespace {

bool areSame(std::string_view a, std::string_view b, std::string_view tag = "en", Accents accents = {}) {
  const Alphabet alphabet(language(tag), accents);
  return alphabet.letter(a)->guess() == alphabet.letter(b)->guess();
}

std::string clusters(std::string_view text) { return join(Alphabet::english().read(text), &Character::text, "|"); }

TEST_CASE("a letter is one user-perceived character") {
  CHECK(clusters("cafe\u0301") == "c|a|f|e\u0301");
  CHECK(clusters("ਰਿੱਛ") == "ਰਿੱ|ਛ");
  CHECK(clusters("\u1112\u1161\u11AB글") == "\u1112\u1161\u11AB|글");
  CHECK(clusters("a👋🏽🇫🇷🇩🇪") == "a|👋🏽|🇫🇷|🇩🇪");
}

TEST_CASE("text is split the same way whatever else it holds") {
  CHECK(clusters("e\r\nb") == "e|\r\n|b");
  CHECK(clusters("e\u0301\r\nb") == "e\u0301|\r\n|b");
}

TEST_CASE("digits, spaces, punctuation, emoji, ʻ, ʼ and the tatweel are not letters") {
  for (const std::string text :
       {"4", "٤", " ", "\u00A0", "-", "’", "👋🏽", "ℹ️", "🅰", "ʻ", "ʼ", "ـ", "\u093F", "\u3164", "", "ab", "\xFF"}) {
    CHECK_MESSAGE(Alphabet::english().letter(text) == nullptr, text);
  }
  for (const std::string text : {"a", "Z", "ß", "e\u0301", "ж", "מ", "ਰਿੱ", "ね", "猫", "𠮷"}) {
    CHECK_MESSAGE(Alphabet::english().letter(text) != nullptr, text);
  }
}

TEST_CASE("a sign that joins whatever stands before it is no letter by itself") {
  for (const char* sign : {"\u0E33", "\u0EB3", "\uFF9E", "\uFF9F"}) CHECK(Alphabet::english().letter(sign) == nullptr);
  CHECK(Alphabet::english().letter("น้ำ") != nullptr);
}

TEST_CASE("the language's collation says which letters are the same guess") {
  CHECK(areSame("e", "É", "fr"));
  CHECK(areSame("n", "ñ"));
  CHECK_FALSE(areSame("n", "ñ", "es"));
  CHECK_FALSE(areSame("a", "å", "sv"));
  CHECK(areSame("i", "İ", "tr"));
  CHECK(areSame("ı", "I", "tr"));
  CHECK_FALSE(areSame("i", "I", "tr"));
  CHECK(areSame("σ", "ς", "el"));
  CHECK_FALSE(areSame("s", "ß", "de"));
}

TEST_CASE("kana keep their voicing marks in every language") {
  for (const char* tag : {"ja", "en"}) {
    CHECK_FALSE(areSame("か", "が", tag));
    CHECK_FALSE(areSame("ば", "ぱ", tag));
    CHECK(areSame("が", "か\u3099", tag));
    CHECK(areSame("か", "カ", tag));
  }
}

TEST_CASE("accents can count, and case never does") {
  CHECK_FALSE(areSame("e", "é", "fr", Accents::Count));
  CHECK_FALSE(areSame("è", "é", "fr", Accents::Count));
  CHECK(areSame("E\u0301", "é", "fr", Accents::Count));
  CHECK(areSame("J\u030C", "ǰ", "en", Accents::Count));
  CHECK(areSame("İ", "i\u0307", "en", Accents::Count));
}

TEST_CASE("changing case never changes the number of letters") {
  CHECK(join(Alphabet::english().read("Straße"), &Character::capital) == "S T R A ß E");
  const Alphabet turkish(language("tr"));
  CHECK(join(turkish.read("Iğdir"), &Character::small) == "ı ğ d i r");
  CHECK(join(turkish.read("Iğdir"), &Character::capital) == "I Ğ D İ R");
}

TEST_CASE("in either case a letter is still one letter, and the same one") {
  for (const auto& [tag, words] : manyScripts()) {
    for (const Accents accents : {Accents::Ignored, Accents::Count}) {
      const Alphabet alphabet(language(tag), accents);
      for (const Character* letter : alphabet.read(join(words))) {
        if (!letter->isLetter()) continue;
        for (const std::string& form : {letter->small, letter->capital}) {
          const Character* again = alphabet.letter(form);
          CHECK_MESSAGE((again && again->number == letter->number && again->guess() == letter->guess()), letter->text);
        }
      }
    }
  }
}

TEST_CASE("language tags come in BCP 47 and POSIX forms") {
  CHECK(Language().tag() == "en");
  for (const char* tag : {"pt", "pt-BR", "pt_BR", "PT_br.UTF-8"}) CHECK(language(tag).tag() == "pt");
  for (const char* tag : {"", "C", "C.UTF-8", "POSIX"}) CHECK(language(tag).tag() == "en");
  for (const char* tag : {"sr@latin", "sr_RS.UTF-8@latin", "sr-Latn-RS"}) CHECK_FALSE(areSame("c", "č", tag));
  for (const std::string tag : {"e", "french", "12", "-", "fr FR", "é", "\xFF"}) {
    CHECK_MESSAGE(errorOf(Language::parse(tag)) == Error::BadLanguage, tag);
  }
}

TEST_CASE("a language with no collation falls back to a relative, then to English") {
  CHECK_FALSE(areSame("a", "å", "nn"));
  CHECK_FALSE(areSame("n", "ñ", "gl"));
  CHECK(language("ast").tag() == "es");
  CHECK(language("qqq").tag() == "en");
}

TEST_CASE("UTF-8 is checked strictly") {
  for (const char* text : {"\x80", "\xC3", "\xC0\xAF", "\xE0\x80\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE9t"}) {
    CHECK(errorOf(Alphabet::english().readChecked(text)) == Error::NotUtf8);
  }
  CHECK(utf8::encode(U'a') + utf8::encode(U'é') + utf8::encode(U'猫') + utf8::encode(U'𠮷') == "aé猫𠮷");
  for (const char32_t edge : {0x7FU, 0x80U, 0x7FFU, 0x800U, 0xFFFFU, 0x10000U, 0x10FFFFU}) {
    CHECK((utf8::first(utf8::encode(edge)).value == edge));
  }
}

TEST_CASE("the limit of 500 counts characters, not bytes") {
  for (const char* character : {"a", "e\u0301", "👨‍👩‍👧‍👦"}) {
    CHECK_FALSE(errorOf(Alphabet::english().readChecked(repeat(character, 500))));
    CHECK(errorOf(Alphabet::english().readChecked(repeat(character, 501))) == Error::TooLong);
  }
}

TEST_CASE("any run of white space parts words") {
  CHECK(join(splitWords(Alphabet::english().read("\uFEFF owl\t\u00A0yak\u3000wi-fi\r")), textOf, "|") ==
        "owl|yak|wi-fi");
}

}  // namespace
}  // namespace unsolved::test
