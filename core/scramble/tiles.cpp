#include "core/scramble/tiles.h"

#include <algorithm>

#include "core/words/word_list.h"

namespace unsolved {

void appendTile(std::string& text, const std::string& tile, const Alphabet& alphabet) {
  if (alphabet.read(text + tile).size() == alphabet.read(text).size()) text += "\u200C";
  text += tile;
}

std::string joinTiles(const Tiles& tiles, const Alphabet& alphabet) {
  std::string joined;
  std::string_view previous;
  for (const std::string& tile : tiles) {
    std::string pair(previous);
    appendTile(pair, tile, alphabet);
    joined.append(pair, previous.size());
    previous = tile;
  }
  return joined;
}

Result<Tiles> splitTiles(std::string_view joined, const Alphabet& alphabet) {
  const Result<Characters> characters = alphabet.readChecked(joined, maxWordsInPuzzle * maxEntryCharacters);
  if (!characters || characters->empty()) return Error::BadPuzzle;
  Tiles tiles;
  for (const Character* character : *characters) {
    if (!character->isTile() && !character->text.starts_with(struckOut)) return Error::BadPuzzle;
    tiles.emplace_back(character->isTile() ? character->small : struckOut);
  }
  return tiles;
}

Spelling visibleLetters(const Tiles& tiles, const Alphabet& alphabet) {
  Spelling letters;
  for (const std::string& tile : tiles) letters += alphabet.spell(tile);
  return letters;
}

std::vector<int> takenTiles(const Tiles& tiles, std::string_view typed, const Alphabet& alphabet) {
  constexpr LetterNumber struck = 0;
  constexpr LetterNumber gone = UINT32_MAX;
  Spelling free;
  for (const std::string& tile : tiles) {
    const Spelling letter = alphabet.spell(tile);
    free += letter.empty() ? struck : letter.front();
  }
  std::vector<int> taken;
  for (const LetterNumber letter : alphabet.spell(typed)) {
    auto tile = std::ranges::find(free, letter);
    if (tile == free.end()) tile = std::ranges::find(free, struck);
    if (tile == free.end()) continue;
    *tile = gone;
    taken.push_back(static_cast<int>(tile - free.begin()));
  }
  return taken;
}

}  // namespace unsolved
