// The order of tiles on a line that mixes directions. A browser cannot work it out, because hidden tiles have no text.
#pragma once

#include <vector>

#include "core/game/view.h"
#include "core/words/word_list.h"

namespace unsolved {

struct Layout {
  bool isRightToLeft = false;
  /// The places of the tiles between spaces, in the order to lay them along a line of that direction.
  std::vector<std::vector<int>> words;
};

/// Whether most entries begin with a right-to-left letter. The list's language cannot say, since a phrase is not always
/// in the language that was picked for it.
bool isRightToLeft(const WordList& list);

/// The line runs in the list's direction, unless every letter on it runs the other way.
Layout layoutOf(const std::vector<TileView>& tiles, const WordList& list);

}  // namespace unsolved
