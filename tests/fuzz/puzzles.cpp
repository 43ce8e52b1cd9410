// Fuzzes Scramble's puzzles and answers, and worksheets.
#include <algorithm>
#include <set>

#include "core/scramble/challenge.h"
#include "core/scramble/judge.h"
#include "core/worksheet/worksheet.h"
#include "tests/fuzz/targets.h"

namespace unsolved::fuzz {
namespace {

template <typename Item>
bool areDistinct(const std::vector<Item>& items) {
  return std::set(items.begin(), items.end()).size() == items.size();
}

/// Whether the words have a letter for each tile, and among them those that show.
bool couldMake(const WordList& list, const std::vector<WordIndex>& words, const Tiles& tiles) {
  Spelling letters;
  for (const WordIndex word : words) letters += spellingOf(list.tilesOf(word));
  Spelling visible = visibleLetters(tiles, list.alphabet());
  std::ranges::sort(letters);
  std::ranges::sort(visible);
  return letters.size() == tiles.size() && std::ranges::includes(letters, visible);
}

void checkVerdict(const WordList& list, const Tiles& tiles, std::size_t count, const std::string& answer) {
  const Verdict verdict = checkAnswer(list, tiles, count, answer);
  if (verdict.outcome == Outcome::Right) {
    require(verdict.words.size() == count && areDistinct(verdict.words) && couldMake(list, verdict.words, tiles));
  }
  const std::vector<int> taken = takenTiles(tiles, answer, list.alphabet());
  require(areDistinct(taken) && taken.size() <= tiles.size());
  // A typed ligature takes one struck-out tile, though it may stand for two.
  const Spelling typed = list.alphabet().spell(answer);
  require(verdict.outcome != Outcome::Right || taken.size() == tiles.size() ||
          list.alphabet().spelledOut(typed) != typed);
}

}  // namespace

void puzzles(Input& input) {
  const std::unique_ptr<WordList> list = input.list();
  const int level = input.between(-1, 8);
  const auto [tiles, hand] = makeChallenge(*list, level, input.seed());
  const std::vector<WordIndex> words = wordsOf(hand);
  require(!words.empty() && words.size() <= maxWordsInPuzzle && areDistinct(words) && couldMake(*list, words, tiles));
  require(std::ranges::count(tiles, struckOut) == std::clamp(level, 0, static_cast<int>(tiles.size())));

  std::string answer;
  for (const WordIndex word : words) answer.insert(0, list->at(word).text + ' ');
  require(checkAnswer(*list, tiles, words.size(), answer).outcome == Outcome::Right);
  checkVerdict(*list, tiles, words.size(), answer);
  checkVerdict(*list, tiles, words.size(), input.text());

  const Result<Tiles> split = splitTiles(joinTiles(tiles, list->alphabet()), list->alphabet());
  require(split && *split == tiles);
  if (const Result<Tiles> foreign = splitTiles(input.text(), list->alphabet())) {
    const std::size_t count = 1 + input.below(maxWordsInPuzzle);
    checkVerdict(*list, *foreign, count, input.text());
  }
}

void worksheets(Input& input) {
  using enum TileView::Kind;
  const std::unique_ptr<WordList> list = input.list();
  const SheetKind kind = input.flag() ? SheetKind::Scrambles : SheetKind::MissingLetters;
  const std::size_t count = input.below(8);
  std::vector<WordIndex> drawn;
  for (const auto& [tiles, answers] : makeWorksheet(*list, kind, count, input.seed())) {
    require(!answers.empty() && areDistinct(answers));
    drawn.push_back(answers.front());
    Tiles shown;
    for (const TileView& tile : tiles) {
      if (tile.kind != Space && tile.kind != Sign) shown.emplace_back(tile.kind == Letter ? tile.text : struckOut);
    }
    for (const WordIndex word : answers) require(couldMake(*list, {word}, shown));
    const auto gaps = std::ranges::count(shown, struckOut);
    require(kind == SheetKind::Scrambles ? gaps <= 2 && gaps * 4 <= std::ssize(shown) : gaps >= 1);
  }
  require(drawn.size() == std::min(count, list->size()) && areDistinct(drawn));
}

}  // namespace unsolved::fuzz
