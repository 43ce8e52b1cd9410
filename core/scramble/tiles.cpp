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
  std::vector<int> taken = tileForEachLetter(tiles, typed, {}, alphabet);
  std::erase(taken, noTile);
  return taken;
}

std::vector<int> tileForEachLetter(const Tiles& tiles, std::string_view typed, const std::vector<int>& tapped,
                                   const Alphabet& alphabet) {
  constexpr LetterNumber struck = 0;
  constexpr LetterNumber gone = UINT32_MAX;
  Spelling free;
  for (const std::string& tile : tiles) {
    const Spelling letter = alphabet.spell(tile);
    free += letter.empty() ? struck : letter.front();
  }
  const Spelling letters = alphabet.spell(typed);
  std::vector<int> places(letters.size(), noTile);
  const auto takeIfFits = [&](std::size_t letter, std::size_t place) {
    if (places.at(letter) != noTile || place >= free.size()) return;
    if (free.at(place) != letters.at(letter) && free.at(place) != struck) return;
    free.at(place) = gone;
    places.at(letter) = static_cast<int>(place);
  };
  // Tapped tiles go first, so that an earlier typed letter cannot take one of them.
  for (std::size_t letter = 0; letter < std::min(letters.size(), tapped.size()); ++letter) {
    takeIfFits(letter, static_cast<std::size_t>(tapped.at(letter)));
  }
  for (std::size_t letter = 0; letter < letters.size(); ++letter) {
    takeIfFits(letter, free.find(letters.at(letter)));
    takeIfFits(letter, free.find(struck));
  }
  return places;
}

}  // namespace unsolved
