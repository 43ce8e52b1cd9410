#include "core/text/script.h"

#include <array>

#include "core/text/utf8.h"

namespace unsolved {
namespace {

constexpr unicode::CharacterClass hangul = R"([\p{sc=Hangul}])";
constexpr unicode::CharacterClass jamo = R"([\u1100-\u11FF\u3131-\u318E\uFFA1-\uFFDC])";
constexpr unicode::CharacterClass unspaced = R"([\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul})"
                                             R"(\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}])";

/// JavaScript cannot name a letter's script, but only test for one. These are spread over several blocks of Unicode.
constexpr std::array spreadScripts{R"([\p{sc=Latin}])",    R"([\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}])",
                                   R"([\p{sc=Cyrillic}])", R"([\p{sc=Arabic}])",
                                   R"([\p{sc=Greek}])",    R"([\p{sc=Ethiopic}])",
                                   R"([\p{sc=Myanmar}])",  hangul};

}  // namespace

char32_t scriptOf(const Character& letter) {
  const char32_t codePoint = utf8::first(letter.small).value;
  char32_t script = 0;
  for (const unicode::CharacterClass characters : spreadScripts) {
    if (codePoint < 0x80 || unicode::hasAny(letter.base->small, characters)) return script;
    ++script;
  }
  return codePoint & ~0x7FU;  // Nearly every other script fits in one block of 128.
}

bool joinsWords(const Character& letter) {
  return utf8::first(letter.small).bytes > 1 && unicode::hasAny(letter.small, unspaced);
}

bool isLoneJamo(const Character& letter) {
  return utf8::first(letter.small).bytes > 1 && unicode::hasAny(letter.base->small, jamo);
}

}  // namespace unsolved
