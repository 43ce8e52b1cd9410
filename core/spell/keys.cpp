#include "core/spell/keys.h"

#include <algorithm>

#include "core/base/contains.h"
#include "core/spell/judge.h"
#include "core/text/exact.h"
#include "core/words/keys.h"

namespace unsolved::spell {

std::vector<std::string> keysFor(const WordList& list, WordIndex word, Random& random) {
  const Alphabet& alphabet = list.alphabet();
  std::vector<std::string> keys;
  for (const std::string& key : makeKeys(list, {word}, KeyUnit::Tile, random)) {
    keys.push_back(key);
    const LetterNumber number = alphabet.read(key).front()->number;
    for (const Character* form : list.usedCharacters()) {
      if (form->number != number || !form->isTile() || contains(keys, form->small)) continue;
      if (list.accents() == Accents::Count || !spells(key, form->small, alphabet)) keys.push_back(form->small);
    }
  }
  if (std::ranges::any_of(list.usedCharacters(), [](const Character* used) { return joinsOrPartsWords(*used); })) {
    for (const char* sign : {"'", "-", " "}) keys.emplace_back(sign);
  }
  return keys;
}

}  // namespace unsolved::spell
