// Making a puzzle, judging an answer, and the level.
#include <map>
#include <set>

#include "core/scramble/judge.h"
#include "tests/core/support.h"

namespace unsolved::test {
namespace {

using enum Outcome;

Outcome judge(const WordList& list, std::string_view puzzle, std::size_t count, std::string_view answer) {
  return checkAnswer(list, *splitTiles(puzzle, list.alphabet()), count, answer).outcome;
}

scramble::Round roundOf(const WordList& list, std::string_view puzzle, const Hand& hand) {
  return {.challenge = {.tiles = *splitTiles(puzzle, list.alphabet()), .hand = hand}};
}

std::string puzzleOf(const WordList& list, int level, Seed seed) {
  return joinTiles(makeChallenge(list, level, seed).tiles, list.alphabet());
}

int struckIn(const Challenge& challenge) { return static_cast<int>(std::ranges::count(challenge.tiles, struckOut)); }

/// The level after each answer, `y` being right and `n` wrong, with a sign where a move is announced.
std::string levelsAfter(std::string_view answers, int highest = 9) {
  Level level;
  return join(answers, [&](char answer) {
    level = afterAnswer(level, answer == 'y', highest);
    const char* sign = level.change == LevelChange::Up ? "+" : "-";
    return std::to_string(level.value) + (level.change == LevelChange::None ? "" : sign);
  });
}

TEST_CASE("a puzzle does not simply spell its words, unless every arrangement does") {
  const List ox({"ox"});
  const List same({"ccc"});
  const List pair({"a", "b"});
  const List close({"ab", "ba"});
  for (Seed seed = 0; seed < 200; ++seed) {
    CHECK(puzzleOf(ox, 0, seed) == "xo");
    CHECK(std::set<std::string>{"x_", "_o"}.contains(puzzleOf(ox, 1, seed)));
    CHECK(puzzleOf(same, 0, seed) == "ccc");
    CHECK(std::set<std::string>{"a", "b", "ab", "ba"}.contains(puzzleOf(pair, 0, seed)));
    CHECK_FALSE(std::set<std::string>{"abba", "baab"}.contains(puzzleOf(close, 0, seed)));
  }
}

TEST_CASE("tiles are whole letters in one case") {
  const auto tilesOf = [](const char* word) { return join(sorted(makeChallenge(List({word}), 0, 1).tiles)); };
  CHECK(tilesOf("Cafe\u0301") == "a c f é");
  CHECK(tilesOf("Straße") == "a e r s t ß");
  CHECK(tilesOf("Łódź") == "d ó ł ź");
  CHECK(tilesOf("a_b") == "a b");
}

TEST_CASE("tiles that would fuse in a string are kept apart") {
  const Alphabet& alphabet = Alphabet::english();
  CHECK(joinTiles({"o", "_", "x"}, alphabet) == "o_x");
  CHECK(joinTiles({"\u1100", "\u1161"}, alphabet) == "\u1100\u200C\u1161");
  CHECK(join(*splitTiles(joinTiles({"न्", "म", "हा"}, alphabet), alphabet)) == "न् म हा");
  for (const char* text : {"", "a b", "a?", "\xFF"}) CHECK(errorOf(splitTiles(text, alphabet)) == Error::BadPuzzle);
}

TEST_CASE("a half-typed answer takes its own tiles first, then struck-out ones") {
  CHECK(takenTiles({"é", "_", "t", "e"}, "E, e x q t", Alphabet::english()) == std::vector{0, 3, 1, 2});
}

TEST_CASE("property: any puzzle strikes out what it should, and accepts its own words") {
  for (const auto& [tag, words] : manyScripts()) {
    const List list(words, tag);
    for (Seed seed = 0; seed < 60; ++seed) {
      const int level = static_cast<int>(seed % 12);
      const Challenge challenge = makeChallenge(list, level, seed);
      std::vector<WordIndex> drawn = wordsOf(challenge.hand);
      std::ranges::reverse(drawn);
      const std::string answer = asTyped(list, drawn);
      INFO(answer);
      CHECK(std::set(drawn.begin(), drawn.end()).size() == drawn.size());
      CHECK(struckIn(challenge) == std::min(level, static_cast<int>(challenge.tiles.size())));
      CHECK(judge(list, joinTiles(challenge.tiles, list.alphabet()), drawn.size(), answer) == Right);
      CHECK(makeChallenge(list, level, seed) == challenge);
    }
  }
}

// Each bound is the chi-squared value that fair draws pass 999 times in 1,000.
TEST_CASE("property: word counts are equally likely, as far as the list allows") {
  for (const Texts& words : {animals(), Texts{"owl", "yak"}}) {
    const List list(words);
    std::map<std::size_t, int> counts;
    for (Seed seed = 0; seed < 3000; ++seed) ++counts[makeChallenge(list, 0, seed).hand.size()];
    CHECK(counts.size() == std::min<std::size_t>(3, words.size()));
    CHECK(chiSquared(counts) < (counts.size() == 3 ? 13.8 : 10.8));
  }
}

TEST_CASE("property: every place is equally likely to be struck out") {
  const List list({"heron"});
  std::map<std::size_t, int> places;
  for (Seed seed = 0; seed < 3000; ++seed) ++places[puzzleOf(list, 1, seed).find('_')];
  CHECK(places.size() == 5);
  CHECK(chiSquared(places) < 18.5);
}

TEST_CASE("One word draws one word, and strikes out at most half of it") {
  const List list(animals());
  Random random(1);
  Deck deck{.isEndless = true};
  for (int round = 0; round < 50; ++round) {
    const Challenge challenge = makeChallenge(list, deck, Style::OneWord, 9, random);
    CHECK(challenge.hand.size() == 1);
    CHECK(struckIn(challenge) == std::ssize(challenge.tiles) / 2);
  }
  CHECK(mostStrikeOuts(list, Style::OneWord) == 2);
  CHECK(mostStrikeOuts(list, Style::Classic) == 13);
}

TEST_CASE("100,000 puzzles spell no rude word, and the list's own words stay playable") {
  // Made-up rude words: three lie inside the list's own, and the rest come up by chance.
  const Texts rude{"tric", "atf", "bas", "kcu", "oca", "sst", "hsi", "ae"};
  const Texts words{"ostrich", "catfish", "peacock", "bass", "duck"};
  const auto isRude = [&](const Challenge& challenge) {
    std::string visible = join(challenge.tiles, {}, "");
    std::erase(visible, '_');
    return std::ranges::any_of(rude, [&](const std::string& word) { return visible.find(word) != std::string::npos; });
  };
  const List unguarded(words);
  int byChance = 0;
  for (Seed seed = 0; seed < 100; ++seed) byChance += isRude(makeChallenge(unguarded, 0, seed)) ? 1 : 0;
  CHECK(byChance > 5);

  const List list(words, "en", {}, {.letters = "", .spareLetters = "", .rudeWords = rude});
  Random random(1);
  std::set<WordIndex> played;
  int shown = 0;
  for (Seed seed = 0; seed < 100'000; ++seed) {
    const Challenge challenge = makeChallenge(list, static_cast<int>(seed % 4), seed);
    shown += isRude(challenge) ? 1 : 0;
    if (seed % 101 != 0) continue;
    shown += isRude(reshuffle(challenge, list, random)) ? 1 : 0;
    CHECK(checkAnswer(list, challenge.tiles, challenge.hand.size(), asTyped(list, wordsOf(challenge.hand))).outcome ==
          Right);
    played.insert(challenge.hand.front().word);
  }
  CHECK(shown == 0);
  CHECK(played.size() == words.size());
}

#ifdef __EMSCRIPTEN__  // std::shuffle differs between standard libraries, and every browser runs this one.
TEST_CASE("a seed gives the same puzzle in every browser") {
  const List list(animals());
  CHECK(puzzleOf(list, 0, 0) == "kyeronha");
  CHECK(puzzleOf(list, 1, 42) == "_lo");
  CHECK(puzzleOf(list, 3, UINT32_MAX) == "_n__");
  CHECK(join(Table(list, {.game = Game::Scramble}, 7).view().tiles, &TileView::text, "") == "ylnx");
}
#endif

TEST_CASE("any words of the list that fit are right, in any order and case") {
  const List list({"snake", "snail", "parrot", "raptor", "owl", "yak", "R2-D2"});
  for (const char* answer : {"snake", "SNAIL"}) CHECK(judge(list, "as_n_", 1, answer) == Right);
  for (const char* answer : {"parrot", "raptor"}) CHECK(judge(list, "torrap", 1, answer) == Right);
  for (const char* answer : {"yak owl", " Owl,\tYak. "}) CHECK(judge(list, "kwyloa", 2, answer) == Right);
  CHECK(judge(list, "22dr", 1, "r2d2") == Right);
}

TEST_CASE("as many words as asked, but not fitting, is a miss") {
  const List list({"cat", "act", "owl", "newt", "tat"});
  CHECK(judge(list, "l_o", 1, "owls") == Wrong);
  CHECK(judge(list, "l_o", 1, "low") == Wrong);
  CHECK(judge(list, "l_o", 1, "cat") == Wrong);
  CHECK(judge(list, "___", 1, "newt") == Wrong);
  CHECK(judge(list, "tt_", 1, "cat") == Wrong);
  CHECK(judge(list, "ttaacc", 2, "cat cat") == Wrong);
  CHECK(judge(list, "ttaacc", 2, "cat act") == Right);
}

TEST_CASE("another number of words, or nothing, is no miss") {
  const List list(animals());
  for (const char* answer : {"yak", "yakowl", "yak owl newt", "", "  ", "\xFF \xFF"}) {
    CHECK(judge(list, "kwyloa", 2, answer) == WrongCount);
  }
}

TEST_CASE("an entry of several words counts as one, and the kindest reading counts") {
  const List one({"polar bear", "cat"});
  CHECK(judge(one, "tacraebralop", 2, "polar bear cat") == Right);
  CHECK(judge(one, "tacraebralop", 2, "cat polarbear") == Right);
  CHECK(judge(one, "tacraebralop", 2, "polar bear") == WrongCount);
  CHECK(judge(one, "tacraebralop", 2, "polar bear dog") == Wrong);
  const List all({"polar", "bear", "polar bear", "cat"});
  for (const std::size_t count : {1U, 2U}) {
    CHECK(judge(all, "raebralop", count, "polar bear") == Right);
    CHECK(judge(all, "tacraeb", count, "polar bear") == WrongCount);
  }
}

TEST_CASE("accents matter only when they count, and the proper spelling is shown") {
  const List list({"crêpe"}, "fr");
  const auto [round, outcome] = answer(roundOf(list, "epêrc", {{.word = 0}}), "CREPE", list);
  CHECK(outcome == Right);
  CHECK(asTyped(list, round.solution) == "crêpe");
  const List strict({"crêpe"}, "fr", Accents::Count);
  CHECK(judge(strict, "epêrc", 1, "CREPE") == Wrong);
  CHECK(judge(strict, "epêrc", 1, "CRE\u0302PE") == Right);
}

TEST_CASE("the solution is the player's own if right, and a miss names the words to practise") {
  const List list({"snake", "snail", "ice", "ice cream"});
  CHECK(asTyped(list, answer(roundOf(list, "as_n_", {{.word = 0}}), "snail", list).state.solution) == "snail");
  const auto missed = [&](const char* puzzle, WordIndex other, const char* typed) {
    return asTyped(list, answer(roundOf(list, puzzle, {{.word = 2}, {.word = other}}), typed, list).state.missed);
  };
  CHECK(missed("eciekans", 0, "ice sneak") == "snake");
  CHECK(missed("eciecimaerc", 3, "ice cream dog") == "ice ice cream");
}

TEST_CASE("? and quit leave the round as it was, unless quit is the answer") {
  const List list({"quit", "newt"}, "tr");
  const scramble::Round round = roundOf(list, "twne", {{.word = 1}});
  for (const auto& [typed, outcome] : {std::pair(" ? ", ListAsked), {"QUIT", QuitAsked}, {"a b", WrongCount}}) {
    CHECK(answer(round, typed, list).outcome == outcome);
    CHECK(answer(round, typed, list).state == round);
  }
  CHECK(answer(roundOf(list, "tiuq", {{.word = 0}}), "quit", list).outcome == Right);
}

TEST_CASE("two answers of a kind in a row move the level, and the count starts again") {
  CHECK(levelsAfter("yyyynnnn") == "0 1+ 1 2+ 2 1- 1 0-");
  CHECK(levelsAfter("yyynynyny") == "0 1+ 1 1 1 1 1 1 1");
}

TEST_CASE("a level that cannot move is not announced") {
  CHECK(levelsAfter("nnnyy") == "0 0 0 0 1+");
  CHECK(levelsAfter("yyyynn", 1) == "0 1+ 1 1 1 0-");
}

}  // namespace
}  // namespace unsolved::test
