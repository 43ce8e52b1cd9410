#include "core/worksheet/worksheet.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/game/drawing.h"

namespace unsolved {
namespace {

/// A puzzle's characters, with null for each gap.
using Pattern = Characters;

bool isSame(const Character* a, const Character* b) { return a != nullptr && a->small == b->small; }

bool fitsInPlace(const Characters& written, const Pattern& pattern) {
  if (written.size() != pattern.size()) return false;
  auto next = written.begin();
  for (const Character* shown : pattern) {
    const Character* character = *next++;
    if (shown == nullptr ? !character->isLetter() : !isSame(character, shown)) return false;
  }
  return true;
}

bool fitsInAnyOrder(Characters tiles, const Characters& shown) {
  for (const Character* wanted : shown) {
    const auto match = std::ranges::find_if(tiles, [&](const Character* tile) { return isSame(tile, wanted); });
    if (match == tiles.end()) return false;
    *match = nullptr;
  }
  return true;
}

/// Makes the puzzle for one word.
class Setter {
 public:
  Setter(const WordList& list, SheetKind kind, WordIndex word)
      : list_(&list), isScramble_(kind == SheetKind::Scrambles), word_(word) {}

  /// The first faultless puzzle that turns up, or else the least faulty. Each answer is a fault, and a rude word more.
  void fill(Exercise& exercise, int level, Random& random) const {
    constexpr int triesEach = 8;
    const Characters written = list_->alphabet().read(list_->at(word_).text);
    const auto letters = static_cast<int>(std::ranges::count_if(written, &Character::isLetter));
    const int mostGaps = isScramble_ ? std::min(level, letters / 4) : std::max(1, letters * 2 / 5);
    // A scramble with no gap has the same answers in any order, so it gets one try.
    const int tries = (mostGaps * triesEach) + (isScramble_ ? 1 : 0);

    Pattern best;
    std::size_t leastFaults = SIZE_MAX;
    for (int attempt = 0; attempt < tries && leastFaults > 1; ++attempt) {
      const int gaps = mostGaps - (attempt / triesEach);
      Pattern pattern = isScramble_ ? scrambled(gaps, random) : withGaps(written, letters, gaps, random);
      Characters shown;
      for (const Character* character : pattern) {
        if (character != nullptr) shown.push_back(character);
      }
      const std::size_t rudeness = list_->rudeWords().occurIn(spellingOf(shown)) ? list_->size() : 0;
      std::vector<WordIndex> found = answers(pattern, shown, leastFaults);
      if (rudeness + found.size() >= leastFaults) continue;
      leastFaults = rudeness + found.size();
      best = std::move(pattern);
      exercise.answers = std::move(found);
    }
    for (std::size_t place = 0; place < best.size(); ++place) {
      exercise.tiles.push_back(tileOf(best.at(place), *written.at(place)));
    }
  }

 private:
  Pattern scrambled(int gaps, Random& random) const {
    Pattern pattern;
    for (const std::string& tile : shuffledTiles(*list_, {{.word = word_}}, gaps, random)) {
      const Character* character = list_->alphabet().one(tile);
      pattern.push_back(character->isTile() ? character : nullptr);
    }
    return pattern;
  }

  /// Every choice of `gaps` among the `letters` is as likely as any other.
  static Pattern withGaps(Pattern pattern, int letters, int gaps, Random& random) {
    for (const Character*& character : pattern) {
      if (!character->isLetter()) continue;
      if (std::cmp_greater_equal(random.below(static_cast<std::size_t>(letters--)), gaps)) continue;
      character = nullptr;
      --gaps;
    }
    return pattern;
  }

  /// Up to `most` entries that fit. An entry is read only if its length and its letters allow it.
  [[nodiscard]] std::vector<WordIndex> answers(const Pattern& pattern, const Characters& shown,
                                               std::size_t most) const {
    const std::uint32_t needed = letterBitsOf(shown);
    const std::uint16_t length = list_->at(word_).length;
    std::vector<WordIndex> found;
    found.push_back(word_);
    for (WordIndex other = 0; other < list_->size() && found.size() < most; ++other) {
      const Entry& entry = list_->at(other);
      if (other == word_ || entry.length != length || (needed & ~entry.letterBits) != 0) continue;
      const bool fits = isScramble_ ? fitsInAnyOrder(list_->tilesOf(other), shown)
                                    : fitsInPlace(list_->alphabet().read(entry.text), pattern);
      if (fits) found.push_back(other);
    }
    return found;
  }

  [[nodiscard]] TileView tileOf(const Character* shown, const Character& written) const {
    using enum TileView::Kind;
    if (shown != nullptr) return shownTile(*shown, Letter);
    return isScramble_ ? struckTile() : tileView(written, Hidden);
  }

  const WordList* list_;
  bool isScramble_;
  WordIndex word_;
};

/// Where each of `count` exercises goes in this version. Those in a band of at least maxVersions stand in a random
/// ring, which each version turns by one more step. So no place repeats, and a sheet still gets harder from band to
/// band.
std::vector<std::size_t> placesIn(unsigned version, std::size_t count, Random random) {
  std::vector<std::size_t> places(count);
  const std::size_t bands = std::max<std::size_t>(1, count / maxVersions);
  for (std::size_t band = 0; band < bands; ++band) {
    const std::size_t first = band * count / bands;
    std::vector<std::size_t> ring(((band + 1) * count / bands) - first);
    std::iota(ring.begin(), ring.end(), first);
    std::shuffle(ring.begin(), ring.end(), random);
    for (std::size_t at = 0; at < ring.size(); ++at) places.at(ring.at(at)) = ring.at((at + version) % ring.size());
  }
  return places;
}

}  // namespace

std::vector<Exercise> makeWorksheet(const WordList& list, SheetKind kind, std::size_t count, Seed seed) {
  return makeWorksheetVersion(list, kind, count, seed, 0);
}

std::vector<Exercise> makeWorksheetVersion(const WordList& list, SheetKind kind, std::size_t count, Seed seed,
                                           unsigned version) {
  constexpr std::size_t levels = 3;
  Random random(seed);
  Deck deck{.seed = random()};
  Hand hand = deal(deck, list.size(), count);
  const std::vector<std::size_t> places = placesIn(version, hand.size(), random);
  if (version > 0) random = Random(random() + version);
  const auto lengthOf = [&](const Card& card) { return list.at(card.word).length; };
  std::vector<Exercise> sheet(hand.size());
  auto next = hand.begin();
  for (std::size_t place = 0; place < sheet.size(); ++place, ++next) {
    if (kind == SheetKind::Scrambles)
      std::swap(next->word, std::ranges::min_element(next, hand.end(), {}, lengthOf)->word);
    const auto level = static_cast<int>(place * levels / sheet.size());
    Setter(list, kind, next->word).fill(sheet.at(places.at(place)), level, random);
  }
  return sheet;
}

}  // namespace unsolved
