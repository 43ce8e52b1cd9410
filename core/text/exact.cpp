#include "core/text/exact.h"

#include <algorithm>

#include "core/base/contains.h"
#include "core/text/utf8.h"

namespace unsolved {
namespace {

constexpr std::u32string_view apostrophes = U"'`\u00B4\u02BB\u02BC\u05F3\u2018\u2019\u201B\u2032\uFF07";
constexpr std::u32string_view hyphens = U"-\u058A\u05BE\u2010\u2011\u2012\u2013\u2014\u2212\uFE63\uFF0D";
constexpr std::u32string_view joiners = U"\u200C\u200D";
constexpr std::u32string_view vietnameseTones = U"\u0300\u0301\u0303\u0309\u0323";
/// A collation takes っ for つ, ネ for ね and ם for מ, as if they differed in case. In spelling each is a mistake.
constexpr unicode::CharacterClass hasFormsThatCount = R"([\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hebrew}])";
/// Added to a LetterNumber in a key, so that it is never taken for a code point.
constexpr char32_t pastUnicode = 0x110000;

std::u32string codePointsOf(std::string_view text) {
  std::u32string codePoints;
  for (; !text.empty(); text.remove_prefix(utf8::first(text).bytes)) codePoints += utf8::first(text).value;
  return codePoints;
}

std::u32string decomposed(const std::string& text) {
  return codePointsOf(text.size() == 1 ? text : unicode::decompose(text));
}

std::u32string signKey(const Character& character) {
  if (character.isSpace()) return U" ";
  const char32_t sign = utf8::first(character.text).value;
  if (contains(apostrophes, sign)) return U"'";
  return contains(hyphens, sign) ? U"-" : U"";
}

std::u32string keyWithAccents(const Character& tile, const Alphabet& alphabet) {
  if (tile.small.size() == 1) return decomposed(tile.capital);
  std::u32string key;
  // A ligature has no capital, so it is parted first.
  for (const Character* part : alphabet.readClusters(unicode::decompose(tile.small))) {
    key += part->isTile() ? decomposed(part->capital) : signKey(*part);
  }
  std::erase_if(key, [](char32_t codePoint) { return contains(joiners, codePoint); });
  return key;
}

std::u32string keyWithoutAccents(const Character& tile, const Alphabet& alphabet) {
  std::u32string key = alphabet.spelledOut({tile.number});
  for (char32_t& number : key) number += pastUnicode;
  if (tile.small.size() > 1 && unicode::hasAny(tile.small, hasFormsThatCount)) key += decomposed(tile.small).front();
  return key;
}

ExactText read(std::string_view text, const Alphabet& alphabet) {
  const auto tileKey = alphabet.accents() == Accents::Count ? keyWithAccents : keyWithoutAccents;
  ExactText exact;
  std::size_t space = 0;  // The place of the first space since the last character that counts, or 0.
  bool hasBegun = false;
  for (const Character* character : alphabet.readClusters(text)) {
    std::u32string key = character->isTile() ? tileKey(*character, alphabet) : signKey(*character);
    if (character->isSpace()) {
      if (hasBegun && space == 0) space = exact.size();
      key.clear();
    } else if (!key.empty()) {
      if (space > 0) exact.at(space).key = U" ";
      space = 0;
      hasBegun = true;
    }
    exact.push_back({.character = character, .key = std::move(key)});
  }
  return exact;
}

/// The places where a syllable ends in oa, oe or uy with one tone, which Vietnamese may write on either vowel.
std::vector<std::size_t> movableTones(const ExactText& text) {
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place + 1 < text.size(); ++place) {
    std::u32string vowels = text.at(place).key + text.at(place + 1).key;
    const auto tones = std::erase_if(vowels, [](char32_t mark) { return contains(vietnameseTones, mark); });
    const bool isPair = tones == 1 && text.at(place).character->isLetter() && text.at(place + 1).character->isLetter();
    const bool endsSyllable = place + 2 == text.size() || !text.at(place + 2).character->isLetter();
    const bool followsQ = place > 0 && text.at(place - 1).key == U"Q";  // The u of qu is no vowel.
    if (isPair && endsSyllable && !followsQ && (vowels == U"OA" || vowels == U"OE" || vowels == U"UY")) {
      places.push_back(place);
    }
  }
  return places;
}

/// Moves every such tone to the vowel that the word prefers, so that a correction marks the letter that shows it.
void placeTonesAlike(ExactPair& pair) {
  const std::vector<std::size_t> inWord = movableTones(pair.word);
  if (inWord.empty()) return;
  const bool isOnFirst = pair.word.at(inWord.front()).key.size() > 1;
  for (ExactText* text : {&pair.word, &pair.typed}) {
    for (const std::size_t place : movableTones(*text)) {
      std::u32string& from = text->at(isOnFirst ? place + 1 : place).key;
      text->at(isOnFirst ? place : place + 1).key += from.substr(1);
      from.resize(1);
    }
  }
}

/// STRASSE is how Straße is written in capitals, while strasse is a mistake.
void allowCapitalSharpS(ExactPair& pair) {
  const auto isCapital = [](const ExactCharacter& each) {
    return !each.character->isLetter() || each.character->text != each.character->small;
  };
  if (!std::ranges::all_of(pair.typed, isCapital)) return;
  for (ExactCharacter& each : pair.word) {
    if (each.key == U"ß" && !contains(pair.typed, each.key, &ExactCharacter::key)) each.key = U"SS";
  }
}

}  // namespace

ExactPair readExactly(std::string_view word, std::string_view typed, const Alphabet& alphabet) {
  ExactPair pair{.word = read(word, alphabet), .typed = read(typed, alphabet)};
  // English is also the language of a list that names none.
  if (alphabet.language().is("vi") || alphabet.language().is("en")) placeTonesAlike(pair);
  allowCapitalSharpS(pair);
  return pair;
}

bool joinsOrPartsWords(const Character& character) { return !character.isTile() && !signKey(character).empty(); }

bool differOnlyByAccent(const Character& a, const Character& b, const Alphabet& alphabet) {
  return a.isLetter() && b.isLetter() && decomposed(a.small).front() == decomposed(b.small).front() &&
         unicode::compare(a.small, b.small, alphabet.language().tag(), unicode::Strength::Letters) == 0;
}

}  // namespace unsolved
