// Where tiles lie on a line, and which of them a half-typed answer takes.
#include "core/game/layout.h"

#include "core/scramble/tiles.h"
#include "support.h"

using namespace unsolved;
using namespace unsolved::test;

namespace {

using Places = std::vector<int>;
using Words = std::vector<Places>;

/// As Hangman first shows the phrase: its letters are hidden.
Layout hidden(std::string_view phrase, const WordList& list) {
  using enum TileView::Kind;
  std::vector<TileView> tiles;
  for (const Character* character : list.alphabet().read(phrase)) {
    const TileView::Kind shown = character->isSpace() ? Space : Sign;
    tiles.push_back({.text = character->isLetter() ? "" : character->text,
                     .kind = character->isLetter() ? Hidden : shown,
                     .isRightToLeft = character->isRightToLeft});
  }
  return layoutOf(tiles, list);
}

}  // namespace

TEST_CASE("a list runs the way that most of its entries begin, whatever its language") {
  CHECK(isRightToLeft(List({"מים", "«قط»", "owl"}, "en")));
  CHECK(isRightToLeft(List({"3 דגים"})));
  CHECK_FALSE(isRightToLeft(List({"מים", "owl"}, "he")));
  CHECK_FALSE(isRightToLeft(List({"a מים"})));
  CHECK_FALSE(isRightToLeft(List({})));
}

TEST_CASE("a line runs the list's way, unless all of its letters run the other") {
  const List english(animals());
  const List hebrew({"מים"}, "he");
  CHECK(hidden("מים", english).isRightToLeft);
  CHECK_FALSE(hidden("owl", hebrew).isRightToLeft);
  CHECK_FALSE(hidden("ox דג", english).isRightToLeft);
  CHECK(hidden("ox דג", hebrew).isRightToLeft);
  CHECK(layoutOf({{.text = "", .kind = TileView::Kind::Struck}}, hebrew).isRightToLeft);
}

TEST_CASE("words are the runs between spaces") {
  const List english(animals());
  CHECK(hidden(" wi-fi  on ", english).words == Words{{1, 2, 3, 4, 5}, {8, 9}});
  CHECK(hidden("", english).words.empty());
}

TEST_CASE("what runs against the line is turned round") {
  const List english(animals());
  const List hebrew({"מים"}, "he");
  CHECK(hidden("a דג חם b", english).words == Words{{0}, {6, 5}, {3, 2}, {8}});
  CHECK(hidden("a דג 1 חם", english).words == Words{{0}, {3, 2}, {5}, {8, 7}});
  CHECK(hidden("דג ox 12!", hebrew).words == Words{{0, 1}, {7, 6}, {4, 3, 8}});
  CHECK(hidden("דג 3.14.", hebrew).words == Words{{0, 1}, {6, 5, 4, 3, 7}});
  CHECK(hidden("דג 12 ٣٤", hebrew).words == Words{{0, 1}, {4, 3}, {7, 6}});
}

TEST_CASE("each letter of a half-typed answer takes a tile") {
  const auto places = [](std::string_view typed, const Places& tapped) {
    return tileForEachLetter({"e", "_", "l", "e"}, typed, tapped, Alphabet::english());
  };
  SUBCASE("a typed letter takes the first that shows it, then a struck one, then none") {
    CHECK(places("É e-xy l", {}) == Places{0, 3, 1, noTile, 2});
  }
  SUBCASE("a tapped tile wins over an equal one") { CHECK(places("ee", {3, noTile}) == Places{3, 0}); }
  SUBCASE("a letter picked for a struck tile takes that tile") { CHECK(places("e", {1}) == Places{1}); }
  SUBCASE("an earlier typed letter leaves a tapped tile alone") { CHECK(places("ee", {noTile, 0}) == Places{3, 0}); }
  SUBCASE("a tap that no longer fits counts as typing") {
    CHECK(places("lee", {0, 9, -7, 2}) == Places{2, 0, 3});
    CHECK(places("ee", {3, 3}) == Places{3, 0});
  }
}
