// Worksheets: each key against a brute-force search, and what makes a sheet fair.
#include "core/worksheet/worksheet.h"

#include <set>

#include "tests/core/support.h"

namespace unsolved::test {
namespace {

using enum SheetKind;

/// The tiles as text, with `_` for a gap.
std::string shown(const Exercise& exercise) {
  return join(exercise.tiles, [](const TileView& tile) { return tile.text.empty() ? "_" : tile.text; }, "");
}

int gapsIn(const Exercise& exercise) { return static_cast<int>(std::ranges::count(shown(exercise), '_')); }

/// For small ASCII letters and spaces, and with none of the engine: a scramble is tried in every order.
bool solves(std::string word, std::string puzzle, SheetKind kind) {
  const auto fills = [](char letter, char tile) { return tile == '_' ? letter != ' ' : tile == letter; };
  if (kind == MissingLetters) return std::ranges::equal(word, puzzle, fills);
  std::erase(word, ' ');
  if (word.size() != puzzle.size()) return false;
  std::ranges::sort(puzzle);
  while (!std::ranges::equal(word, puzzle, fills)) {
    if (!std::ranges::next_permutation(puzzle).found) return false;
  }
  return true;
}

/// Words of so few letters that many are anagrams, or differ in one place.
Texts crowdedWords(Random& random) {
  std::set<std::string> words;
  for (std::size_t left = 1 + random.below(40); left > 0; --left) {
    std::string word;
    for (std::size_t length = 1 + random.below(5); length > 0; --length) {
      word += std::string_view("abcd").at(random.below(4));
    }
    if (word.size() > 2 && random.below(4) == 0) word.insert(2, " ");
    words.insert(word);
  }
  return {words.begin(), words.end()};
}

TEST_CASE("a key holds exactly the entries that fit its puzzle") {
  int withOne = 0;
  int withSeveral = 0;
  for (Seed seed = 0; seed < 60; ++seed) {
    Random random(seed);
    const Texts words = crowdedWords(random);
    const List list(words);
    for (const SheetKind kind : {Scrambles, MissingLetters}) {
      for (const Exercise& exercise : makeWorksheet(list, kind, 10, seed)) {
        Texts fitting = words;
        std::erase_if(fitting, [&](const std::string& word) { return !solves(word, shown(exercise), kind); });
        CHECK_MESSAGE(asTyped(list, sorted(exercise.answers)) == join(fitting), shown(exercise));
        ++(fitting.size() == 1 ? withOne : withSeveral);
      }
    }
  }
  CHECK(withOne > 100);
  CHECK(withSeveral > 100);
}

TEST_CASE("a puzzle has one answer where other gaps allow it, and otherwise the key gives all") {
  const List close({"snake", "snare", "stake", "shake", "share"});
  const List anagrams({"listen", "silent"});
  const List accents({"côte", "cote", "coté"});
  for (Seed seed = 0; seed < 40; ++seed) {
    for (const SheetKind kind : {Scrambles, MissingLetters}) {
      for (const Exercise& exercise : makeWorksheet(close, kind, 5, seed)) CHECK(exercise.answers.size() == 1);
    }
    for (const Exercise& exercise : makeWorksheet(anagrams, Scrambles, 2, seed)) CHECK(exercise.answers.size() == 2);
    for (const Exercise& exercise : makeWorksheet(accents, Scrambles, 3, seed)) CHECK(exercise.answers.size() == 1);
  }
}

TEST_CASE("scrambles get longer down the sheet, and lose more tiles") {
  const List list({"hippopotamus", "ox", "heron", "owl", "flamingo", "newt"});
  for (Seed seed = 0; seed < 20; ++seed) {
    const auto shape = [&](const Exercise& exercise) {
      return asTyped(list, exercise.answers) + ":" + std::to_string(gapsIn(exercise));
    };
    CHECK(join(makeWorksheet(list, Scrambles, 6, seed), shape) ==
          "ox:0 owl:0 newt:1 heron:1 flamingo:2 hippopotamus:2");
  }
}

TEST_CASE("missing letters hides two letters in five, and nothing else") {
  const List list({"R2-D2 is a Droid!"});
  for (Seed seed = 0; seed < 20; ++seed) {
    const Exercise exercise = makeWorksheet(list, MissingLetters, 1, seed).at(0);
    CHECK(gapsIn(exercise) == 4);
    CHECK(solves(list.at(0).text, shown(exercise), MissingLetters));
    CHECK(std::ranges::count_if(shown(exercise), [](char c) { return c == '2' || c == '-' || c == '!'; }) == 4);
  }
}

TEST_CASE("no puzzle spells its word or a rude one") {
  const LanguageData data{.letters = aToZ, .spareLetters = "", .rudeWords = {"rat"}};
  const List list({"ox", "art", "tart", "roast"}, "en", Accents::Ignored, data);
  for (Seed seed = 0; seed < 100; ++seed) {
    for (const SheetKind kind : {Scrambles, MissingLetters}) {
      for (const Exercise& exercise : makeWorksheet(list, kind, 4, seed)) {
        const std::string visible = join(exercise.tiles, &TileView::text, "");
        CHECK(visible != list.at(exercise.answers.front()).text);
        CHECK(visible.find("rat") == std::string::npos);
      }
    }
  }
}

TEST_CASE("a sheet has different words, as many as are asked for and listed, and follows its seed") {
  const List list(animals());
  for (const SheetKind kind : {Scrambles, MissingLetters}) {
    for (const std::size_t count : {0U, 1U, 3U, 5U, 99U}) {
      std::set<WordIndex> drawn;
      const std::vector<Exercise> sheet = makeWorksheet(list, kind, count, 1);
      for (const Exercise& exercise : sheet) drawn.insert(exercise.answers.front());
      CHECK(sheet.size() == std::min(count, list.size()));
      CHECK(drawn.size() == sheet.size());
    }
    CHECK(join(makeWorksheet(list, kind, 5, 1), shown) == join(makeWorksheet(list, kind, 5, 1), shown));
    CHECK(join(makeWorksheet(list, kind, 5, 1), shown) != join(makeWorksheet(list, kind, 5, 2), shown));
    CHECK(makeWorksheet(List({}), kind, 5, 1).empty());
  }
}

TEST_CASE("in any script a tile is a whole character") {
  for (const auto& [tag, words] : manyScripts()) {
    const List list(words, tag);
    for (const Exercise& exercise : makeWorksheet(list, MissingLetters, words.size(), 1)) {
      const auto isKept = [](const TileView& tile, const Character* written) {
        return tile.kind == TileView::Kind::Hidden ? written->isLetter() : tile.text == written->text;
      };
      CHECK(std::ranges::equal(exercise.tiles, list.alphabet().read(list.at(exercise.answers.front()).text), isKept));
    }
    for (const Exercise& exercise : makeWorksheet(list, Scrambles, words.size(), 1)) {
      const Characters own = list.tilesOf(exercise.answers.front());
      CHECK(exercise.tiles.size() == own.size());
      for (const TileView& tile : exercise.tiles) {
        CHECK((tile.kind == TileView::Kind::Struck || std::ranges::count(own, tile.text, &Character::small) > 0));
      }
    }
  }
}

TEST_CASE("versions hold the same words, and no word has the same number in two of them") {
  Texts words;
  for (std::size_t length = 1; length <= 45; ++length) words.push_back(repeat("a", length) + "bc");
  const List list(words);
  for (const SheetKind kind : {Scrambles, MissingLetters}) {
    for (const std::size_t count : {2U, 5U, 6U, 11U, 12U, 20U}) {
      const auto versions = std::min<std::size_t>(count, maxVersions);
      std::set<std::pair<std::size_t, WordIndex>> places;
      std::set<WordIndex> drawn;
      for (unsigned version = 0; version < versions; ++version) {
        const std::vector<Exercise> sheet = makeWorksheetVersion(list, kind, count, 7, version);
        for (std::size_t place = 0; place < count; ++place) {
          const WordIndex word = sheet.at(place).answers.front();
          places.emplace(place, word);
          drawn.insert(word);
        }
      }
      CHECK(places.size() == count * versions);
      CHECK(drawn.size() == count);
    }
  }
}

TEST_CASE("every version of a sheet of scrambles has its shorter words first") {
  Texts words;
  for (std::size_t length = 1; length <= 12; ++length) words.push_back(repeat("a", length) + "b");
  const List list(words);
  for (unsigned version = 0; version < maxVersions; ++version) {
    const std::vector<Exercise> sheet = makeWorksheetVersion(list, Scrambles, 12, 3, version);
    for (std::size_t place = 0; place < 12; ++place) CHECK(sheet.at(place).answers.front() / 6 == place / 6);
  }
}

}  // namespace
}  // namespace unsolved::test
