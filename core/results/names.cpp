#include "core/results/names.h"

#include <algorithm>
#include <cstdint>

#include "core/results/places.h"
#include "core/text/utf8.h"
#include "core/text/words.h"

namespace unsolved::results {
namespace {

bool isApostrophe(const Character& character) { return character.text == "'" || character.text == "’"; }

bool partsName(const Character& character) {
  return character.isSpace() || (character.text.size() == 1 && !character.isTile());
}

bool hasCase(const Character& character) { return character.small != character.capital; }

void appendKey(std::string& key, const Character& character) {
  // The mark keeps a letter's number from being taken for a sign with that code point.
  key += character.isTile() ? '\1' + utf8::encode(character.number) : character.text;
}

int tidiness(std::string_view name, const Alphabet& alphabet) {
  int score = 0;
  bool startsWord = true;
  for (const Character* character : alphabet.read(name)) {
    if (character->isSpace() && startsWord) --score;
    if (hasCase(*character) && (character->text == character->capital) != startsWord) --score;
    startsWord = partsName(*character);
  }
  return score;
}

using Words = std::vector<Spelling>;

Words wordsOf(std::string_view name, const Alphabet& alphabet) {
  Words words;
  for (const Characters& word : splitWords(alphabet.read(name))) {
    if (Spelling spelling = spellingOf(word); !spelling.empty()) words.push_back(std::move(spelling));
  }
  return words;
}

/// Whether each word of `part` is a word of `whole` or its initial, and they are not all initials.
bool isPartOf(const Words& part, Words whole) {
  bool hasFullWord = false;
  for (const Spelling& word : part) {
    auto found = std::ranges::find(whole, word);
    hasFullWord = hasFullWord || found != whole.end();
    if (found == whole.end() && word.size() == 1) {
      found = std::ranges::find_if(whole, [&](const Spelling& other) { return other.starts_with(word.front()); });
    }
    if (found == whole.end()) return false;
    found->clear();
  }
  return hasFullWord;
}

struct Name {
  std::string key;
  Words words;
};

enum class Fit : std::uint8_t { None, Part, Reordered, Same };

Fit fitOf(const Name& a, const Name& b) {
  if (a.key == b.key) return Fit::Same;
  // Most pairs share no word, and are told apart here without copying one.
  if (std::ranges::find_first_of(a.words, b.words) == a.words.end()) return Fit::None;
  const bool isInB = isPartOf(a.words, b.words);
  const bool isInA = isPartOf(b.words, a.words);
  if (isInA && isInB) return Fit::Reordered;
  return isInA || isInB ? Fit::Part : Fit::None;
}

}  // namespace

std::string wordKey(std::string_view text, const Alphabet& alphabet) {
  std::string key;
  for (const Characters& word : splitWords(alphabet.read(text))) {
    for (const Character* character : word) {
      appendKey(key, isApostrophe(*character) ? *alphabet.one("'") : *character);
    }
    key += ' ';
  }
  return key;
}

std::string nameKey(std::string_view name, const Alphabet& alphabet) {
  std::string key;
  bool startsWord = false;
  std::size_t lastInitial = 0;
  for (const Character* character : alphabet.read(name)) {
    if (isApostrophe(*character)) continue;
    if (!partsName(*character)) {
      lastInitial = startsWord && hasCase(*character) ? key.size() : 0;
      appendKey(key, *character);
    }
    startsWord = partsName(*character);
  }
  if (lastInitial > 0) key += ' ';
  return key;
}

bool isBetterWritten(std::string_view name, std::string_view other, const Alphabet& alphabet) {
  const int lead = tidiness(name, alphabet) - tidiness(other, alphabet);
  return lead == 0 ? name < other : lead > 0;
}

std::vector<int> missingFrom(const std::vector<std::string>& classList, const std::vector<std::string>& names,
                             const Alphabet& alphabet) {
  const auto read = [&](std::string_view name) { return Name{nameKey(name, alphabet), wordsOf(name, alphabet)}; };
  std::vector<Name> listed(classList.size());
  std::ranges::transform(classList, listed.begin(), read);
  std::vector<int> missing(classList.size());
  for (int place = 0; place < countOf(missing); ++place) at(missing, place) = place;

  for (const std::string& text : names) {
    const Name name = read(text);
    Fit best = Fit::Part;
    const Name* meant = nullptr;
    bool isClear = false;
    for (const Name& other : listed) {
      const Fit fit = fitOf(name, other);
      if (fit < best) continue;
      isClear = fit > best || meant == nullptr || (isClear && meant->key == other.key);
      best = fit;
      meant = &other;
    }
    if (!isClear) continue;
    // A list may hold one name twice, and each pupil then stands for one of the two.
    const auto found = std::ranges::find_if(missing, [&](int place) { return at(listed, place).key == meant->key; });
    if (found != missing.end()) missing.erase(found);
  }
  return missing;
}

}  // namespace unsolved::results
