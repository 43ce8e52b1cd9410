// Characters and words as a view shows them.
#pragma once

#include <string>

#include "core/game/view.h"
#include "core/words/word_list.h"

namespace unsolved {

const std::string& inCase(const Character& character, LetterCase letterCase);

/// A tile of this kind. A Hidden one does not hold its letter.
TileView tileView(const Character& character, TileView::Kind kind, LetterCase letterCase = LetterCase::AsWritten);

/// A tile of kind `ifTile` for a letter or digit, and a Space or Sign for anything else.
TileView shownTile(const Character& character, TileView::Kind ifTile, LetterCase letterCase = LetterCase::AsWritten);

inline TileView struckTile() { return {.text = {}, .kind = TileView::Kind::Struck}; }

WordView wordView(const WordList& list, WordIndex word, bool isRight);

}  // namespace unsolved
