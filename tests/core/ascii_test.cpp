// Alphabet answers for ASCII in English by itself. These tests hold its answers against the platform's.
#include "core/text/unicode.h"
#include "support.h"

using namespace unsolved;
using namespace unsolved::test;

namespace {

Texts allAscii() {
  Texts characters;
  for (int code = 0; code < 128; ++code) characters.emplace_back(1, static_cast<char>(code));
  return characters;
}

Character::Kind platformKindOf(const std::string& text) {
  using enum Character::Kind;
  if (unicode::hasAny(text, R"([\p{Alphabetic}])")) return Letter;
  if (unicode::hasAny(text, R"([\p{Nd}])")) return Digit;
  return unicode::hasAny(text, R"([\p{White_Space}\p{Cc}])") ? Space : Sign;
}

}  // namespace

TEST_CASE("each ASCII character has the platform's kind and cases") {
  const Alphabet english;
  for (const std::string& text : allAscii()) {
    CAPTURE(static_cast<int>(text.front()));
    const Character& character = *english.one(text);
    CHECK(character.kind == platformKindOf(text));
    CHECK(character.small == unicode::toLower(text, "en"));
    CHECK(character.capital == unicode::toUpper(text, "en"));
    CHECK(character.base->text == character.small);
  }
}

TEST_CASE("each pair of ASCII characters joins, matches and sorts as on the platform") {
  using unicode::Strength;
  for (const auto strength : {Strength::Letters, Strength::Accents}) {
    const Alphabet english({}, strength == Strength::Letters ? Accents::Ignored : Accents::Count);
    for (const std::string& a : allAscii()) {
      for (const std::string& b : allAscii()) {
        CAPTURE(a + b);
        const Character& first = *english.one(a);
        const Character& second = *english.one(b);
        if (strength == Strength::Letters) CHECK(english.read(a + b).size() == unicode::segment(a + b).size());
        if (!first.isTile() || !second.isTile()) continue;
        CHECK((first.number == second.number) == (unicode::compare(a, b, "en", strength) == 0));
        CHECK(english.precedes(first, second) == (unicode::compare(a, b, "en", Strength::Accents) < 0));
      }
    }
  }
}

TEST_CASE("a letter beyond ASCII finds its equal among those numbered without the platform") {
  const Alphabet english;
  const Spelling plain = english.spell(aToZ);
  CHECK(english.spell("Éñz\u212A") == Spelling{plain.at(4), plain.at(13), plain.at(25), plain.at(10)});
}

TEST_CASE("the platform has English, which Language takes on trust") { CHECK(unicode::canCollate("en")); }

TEST_CASE("a stand-in for data does not lend its collation") { CHECK(language("ti").tag() != "am"); }
