#include "core/game/layout.h"

#include <algorithm>
#include <cstdint>

#include "core/base/contains.h"
#include "core/text/utf8.h"

namespace unsolved {
namespace {

/// The few classes of Unicode's bidirectional algorithm that a row of tiles needs.
enum class Flow : std::uint8_t { LeftToRight, RightToLeft, Digit, NumberSign, Neutral };
using Flows = std::vector<Flow>;

Flow flowOf(const TileView& tile, const Alphabet& alphabet) {
  using enum TileView::Kind;
  const std::string_view text = tile.text;
  const Character* first = text.empty() ? nullptr : alphabet.one(text.substr(0, utf8::first(text).bytes));
  if (first != nullptr && first->kind == Character::Kind::Digit) return Flow::Digit;
  if (text.size() == 1 && contains(std::string_view(".,:/"), text.front())) return Flow::NumberSign;
  if (tile.kind == Sign || tile.kind == Space || tile.kind == Struck) return Flow::Neutral;
  return tile.isRightToLeft ? Flow::RightToLeft : Flow::LeftToRight;
}

/// Where the run ends that starts at `start` and goes against the line: `start + 1` if there is no such run.
/// Left-to-right words take in the numbers after them, and a number by itself takes in its signs, as in 3.14.
std::size_t endOfRun(const Flows& flows, std::size_t start, bool isLineRightToLeft) {
  using enum Flow;
  const Flow first = flows.at(start);
  const bool isAgainst = isLineRightToLeft ? first == LeftToRight || first == Digit : first == RightToLeft;
  std::size_t end = start + 1;
  for (std::size_t place = end; isAgainst && place < flows.size(); ++place) {
    const Flow flow = flows.at(place);
    const bool mayBeInside = flow == NumberSign || (flow == Neutral && first != Digit);
    if (flow == first || (flow == Digit && first == LeftToRight)) {
      end = place + 1;
    } else if (!mayBeInside) {
      break;
    }
  }
  return end;
}

}  // namespace

bool isRightToLeft(const WordList& list) {
  constexpr std::size_t enoughToTell = 25;
  const std::size_t sampled = std::min(list.size(), enoughToTell);
  std::size_t rightToLeft = 0;
  for (WordIndex word = 0; word < sampled; ++word) {
    const Characters characters = list.alphabet().read(list.at(word).text);
    if ((*std::ranges::find_if(characters, &Character::isLetter))->isRightToLeft) ++rightToLeft;
  }
  return 2 * rightToLeft > sampled;
}

Layout layoutOf(const std::vector<TileView>& tiles, const WordList& list) {
  Flows flows(tiles.size());
  std::ranges::transform(tiles, flows.begin(), [&](const TileView& tile) { return flowOf(tile, list.alphabet()); });
  const bool hasRightToLeft = contains(flows, Flow::RightToLeft);
  const bool isOneWay = hasRightToLeft != contains(flows, Flow::LeftToRight);
  Layout layout{.isRightToLeft = isOneWay ? hasRightToLeft : isRightToLeft(list), .words = {}};

  bool isInWord = false;
  for (std::size_t start = 0, end = 0; start < tiles.size(); start = end) {
    end = endOfRun(flows, start, layout.isRightToLeft);
    for (std::size_t place = end; place-- > start;) {
      const bool isSpace = tiles.at(place).kind == TileView::Kind::Space;
      if (!isSpace && !isInWord) layout.words.emplace_back();
      isInWord = !isSpace;
      if (isInWord) layout.words.back().push_back(static_cast<int>(place));
    }
  }
  return layout;
}

}  // namespace unsolved
