#include "core/scramble/tiles.h"

#include <algorithm>

#include "core/base/contains.h"
#include "core/words/word_list.h"

namespace unsolved {
namespace {

constexpr LetterNumber struck = 0;

/// Typed letters, cut as the tiles are: oe becomes œ, or the reverse, where the tiles lack the form that was typed.
Spelling cutLike(const Spelling& tiles, Spelling typed, const Alphabet& alphabet) {
  const auto tilesLeft = [&](LetterNumber letter) {
    return std::ranges::count(tiles, letter) - std::ranges::count(typed, letter);
  };
  const auto isLacking = [&](LetterNumber letter) { return tilesLeft(letter) < 0; };
  const auto isSpare = [&](LetterNumber letter) { return tilesLeft(letter) > 0; };
  const auto replace = [&](std::size_t place, std::size_t length, const Spelling& letters) {
    typed = typed.substr(0, place).append(letters).append(typed, place + length);
  };
  for (std::size_t place = 0; place < typed.size(); ++place) {
    const Spelling parts = alphabet.spelledOut({typed.at(place)});
    // A struck-out tile may be the very letter that was typed.
    if (parts.size() > 1 && isLacking(typed.at(place)) && !contains(tiles, struck) &&
        std::ranges::all_of(parts, isSpare)) {
      replace(place, 1, parts);
    }
  }
  for (const LetterNumber tile : tiles) {
    const Spelling parts = alphabet.spelledOut({tile});
    const std::size_t place = parts.size() > 1 ? typed.find(parts) : Spelling::npos;
    if (place != Spelling::npos && isSpare(tile) && std::ranges::any_of(parts, isLacking))
      replace(place, parts.size(), {tile});
  }
  return typed;
}

}  // namespace

void appendTile(std::string& text, const std::string& tile, const Alphabet& alphabet) {
  if (!text.empty() && alphabet.read(text + tile).back()->text != tile) text += "\u200C";
  text += tile;
}

std::string joinTiles(const Tiles& tiles, const Alphabet& alphabet) {
  std::string joined;
  std::vector<std::size_t> starts;
  for (const std::string& tile : tiles) {
    // A tile can fuse only with the last few, as h does with i and g.
    const std::size_t from = starts.size() < maxNamedLetterLength ? 0 : starts.at(starts.size() - maxNamedLetterLength);
    std::string end = joined.substr(from);
    appendTile(end, tile, alphabet);
    joined.resize(from);
    joined += end;
    starts.push_back(joined.size() - tile.size());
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
  constexpr LetterNumber gone = UINT32_MAX;
  Spelling free;
  for (const std::string& tile : tiles) {
    const Spelling letter = alphabet.spell(tile);
    free += letter.empty() ? struck : letter.front();
  }
  const Spelling letters = cutLike(free, alphabet.spell(typed), alphabet);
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
