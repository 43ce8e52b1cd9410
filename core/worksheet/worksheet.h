// Puzzles for paper, and a key that is right whichever fitting word of the list a pupil writes.
#pragma once

#include <cstdint>
#include <vector>

#include "core/session/view.h"

namespace unsolved {

enum class SheetKind : std::uint8_t {
  Scrambles,       ///< Letter and Struck tiles. Further down, the words are longer and more is struck out.
  MissingLetters,  ///< The entry as written, with about two letters in five Hidden.
};

struct Exercise {
  std::vector<TileView> tiles;
  std::vector<WordIndex> answers;  ///< The word that was drawn, then every other entry that fits the tiles.
};

/// Puzzles for `count` different words, or for all of a shorter list. Where several entries fit a puzzle, other gaps
/// are tried, and then fewer. On paper an accent always counts, since the tile shows it.
std::vector<Exercise> makeWorksheet(const WordList& list, SheetKind kind, std::size_t count, Seed seed);

inline constexpr unsigned maxVersions = 6;

/// The words of makeWorksheet, which is version 0, with other puzzles and in another order. No word has the same place
/// in two versions below maxVersions, unless there are fewer words than versions.
std::vector<Exercise> makeWorksheetVersion(const WordList& list, SheetKind kind, std::size_t count, Seed seed,
                                           unsigned version);

}  // namespace unsolved
