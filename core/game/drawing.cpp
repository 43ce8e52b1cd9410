#include "core/game/drawing.h"

namespace unsolved {

const std::string& inCase(const Character& character, LetterCase letterCase) {
  if (letterCase == LetterCase::AsWritten) return character.text;
  return letterCase == LetterCase::Capitals ? character.capital : character.small;
}

TileView tileView(const Character& character, TileView::Kind kind, LetterCase letterCase) {
  return {.text = kind == TileView::Kind::Hidden ? "" : inCase(character, letterCase),
          .kind = kind,
          .isRightToLeft = character.isRightToLeft};
}

TileView shownTile(const Character& character, TileView::Kind ifTile, LetterCase letterCase) {
  const TileView::Kind otherwise = character.isSpace() ? TileView::Kind::Space : TileView::Kind::Sign;
  return tileView(character, character.isTile() ? ifTile : otherwise, letterCase);
}

WordView wordView(const WordList& list, WordIndex word, bool isRight) {
  return {.text = list.at(word).text, .clue = list.at(word).clue, .isRight = isRight};
}

}  // namespace unsolved
