#include "core/spell/judge.h"

#include <algorithm>

#include "core/text/exact.h"

namespace unsolved::spell {
namespace {

/// The longest entry, with room for extra spaces and for its ligatures to be written out.
constexpr std::size_t maxTypedCharacters = 2 * maxEntryCharacters;

/// Entries that differ only in their signs or accents. No real list has more.
constexpr std::size_t mostLookalikes = 64;

std::u32string keysOf(const ExactText& text) {
  std::u32string keys;
  for (const ExactCharacter& each : text) keys += each.key;
  return keys;
}

}  // namespace

bool isAnswer(std::string_view typed, const Alphabet& alphabet) {
  const Result<Characters> characters = alphabet.readChecked(typed, maxTypedCharacters);
  return characters && std::ranges::any_of(*characters, &Character::isTile);
}

bool spells(std::string_view typed, std::string_view word, const Alphabet& alphabet) {
  const ExactPair pair = readExactly(word, typed, alphabet);
  return keysOf(pair.word) == keysOf(pair.typed);
}

WordIndex synonymSpelt(std::string_view typed, WordIndex word, const WordList& list) {
  const Alphabet& alphabet = list.alphabet();
  const Characters clue = alphabet.read(list.at(word).clue);
  for (const WordIndex other : list.findSpelledOut(alphabet.spelledOut(alphabet.spell(typed)), 1, mostLookalikes)) {
    const Entry& entry = list.at(other);
    const bool hasSameClue =
        std::ranges::equal(alphabet.read(entry.clue), clue, {}, &Character::capital, &Character::capital);
    if (hasSameClue && spells(typed, entry.text, alphabet)) return other;
  }
  return unlistedWord;
}

}  // namespace unsolved::spell
