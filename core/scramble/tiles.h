// A puzzle's tiles, and their form as one string.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text/alphabet.h"

namespace unsolved {

/// Each is one letter or digit in lower case, or `struckOut`. An array, since shuffled tiles can fuse in a string.
using Tiles = std::vector<std::string>;

inline constexpr std::string_view struckOut = "_";

/// Appends a tile, after U+200C if it would otherwise fuse with the text's last character.
void appendTile(std::string& text, const std::string& tile, const Alphabet& alphabet);

std::string joinTiles(const Tiles& tiles, const Alphabet& alphabet);

/// Undoes joinTiles. Refuses text that no puzzle could have made.
Result<Tiles> splitTiles(std::string_view joined, const Alphabet& alphabet);

/// The letters and digits of the tiles that are not struck out.
Spelling visibleLetters(const Tiles& tiles, const Alphabet& alphabet);

/// The places of the tiles that a half-typed answer takes up. A letter that no visible tile has takes a struck-out one.
std::vector<int> takenTiles(const Tiles& tiles, std::string_view typed, const Alphabet& alphabet);

inline constexpr int noTile = -1;

/// The place of the tile that each letter of a half-typed answer takes, or noTile if none is left for it. `tapped` has
/// the place that the player chose for each letter, or noTile if it was typed. A chosen tile is kept if it still fits.
/// Letters count as the tiles cut them: a typed oe is one letter if it needs the tile œ.
std::vector<int> tileForEachLetter(const Tiles& tiles, std::string_view typed, const std::vector<int>& tapped,
                                   const Alphabet& alphabet);

}  // namespace unsolved
