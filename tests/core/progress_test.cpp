// A player's memory: keys, boxes, clocks that are wrong, and the choice of a sitting.
#include <limits>

#include "core/progress/key.h"
#include "core/progress/sitting.h"
#include "tests/core/support.h"

namespace unsolved::test {
namespace {

using progress::chooseSitting;
using progress::isDue;
using progress::Memory;
using progress::remember;
using progress::Remembered;
using progress::retiredBox;
using progress::Stage;
using progress::stageOf;

constexpr Day monday = 20'535;

Attempt spelt(Day day) {
  return {.word = "friend", .isRight = true, .typed = "friend", .prompt = Prompt::Hear, .day = day};
}

Attempt misspelt(Day day, const std::string& typed = "freind") {
  return {.word = "friend", .typed = typed, .prompt = Prompt::Clue, .day = day};
}

Attempt puzzled(Day day, bool isRight) { return {.word = "friend", .isRight = isRight, .typed = "zqxe", .day = day}; }

Attempt anyAttempt(Random& random, Day day) {
  Attempt attempt = spelt(day);
  attempt.isRight = random.below(8) > 0;
  attempt.tryNumber = random.below(8) == 0 ? 2 : 1;
  attempt.hints = random.below(8) == 0 ? 1 : 0;
  attempt.prompt = static_cast<Prompt>(random.below(4));
  return attempt;
}

Texts keys(const Texts& words, std::string_view tag) { return *progress::keysOf(words, tag); }

}  // namespace

TEST_CASE("a word's key is its language and its text in small letters") {
  CHECK(keys({"Friend", "FRIEND", " polar   Bear, ", "Don't", "123"}, "en-GB") ==
        Texts{"en:friend", "en:friend", "en:polar bear", "en:don't", ""});
  CHECK(keys({"friend"}, "EN_us") == Texts{"en:friend"});
  CHECK(keys({"CÔTE", "co\u0302te", "cote"}, "fr") == Texts{"fr:côte", "fr:côte", "fr:cote"});
  CHECK(keys({"IRMAK", "İzmir"}, "tr") == Texts{"tr:ırmak", "tr:izmir"});
  CHECK(keys({"Qapla"}, "tlh") == Texts{"tlh:qapla"});
  CHECK(progress::keysOf({"friend"}, "not a tag").error() == Error::BadLanguage);
}

TEST_CASE("a word that is always right is asked after 1, 2, 4, 8 and 16 days, and then never") {
  Memory memory;
  CHECK(stageOf(memory) == Stage::New);
  CHECK_FALSE(isDue(memory, monday));
  memory = remember(memory, spelt(monday));
  std::vector<int> asked;
  std::vector<Stage> stages{stageOf(memory)};
  for (int day = 0; day < 400; ++day) {
    if (!isDue(memory, monday + day)) continue;
    memory = remember(memory, spelt(monday + day));
    asked.push_back(day);
    stages.push_back(stageOf(memory));
  }
  CHECK(asked == std::vector{1, 3, 7, 15, 31});
  using enum Stage;
  CHECK(stages == std::vector{Learning, Learning, Learning, Known, Known, Known});
}

TEST_CASE("only a first try from memory without help moves a word up, and only if it is new or due") {
  std::vector<Attempt> weak(3, spelt(monday + 2));
  weak.at(0).tryNumber = 2;
  weak.at(1).hints = 1;
  weak.at(2).sawList = true;
  weak.push_back(puzzled(monday + 2, true));
  const Memory second{.box = 2, .day = monday};
  for (const Attempt& attempt : weak) {
    CHECK(remember({}, attempt) == Memory{});
    CHECK(remember(second, attempt) == second);
  }
  CHECK(remember(second, spelt(monday + 1)) == second);
  CHECK(remember(second, spelt(monday + 2)) == Memory{.box = 3, .day = monday + 2});
  CHECK(remember(second, spelt(monday + 90)) == Memory{.box = 3, .day = monday + 90});
}

TEST_CASE("a miss in any game puts a word in the first box until tomorrow") {
  for (int box = 0; box <= retiredBox; ++box) {
    const Memory missed = remember({.box = box, .day = monday - 1}, puzzled(monday, false));
    CHECK(missed == Memory{.box = 1, .day = monday});
    CHECK(remember(missed, spelt(monday)) == missed);
    CHECK(isDue(missed, monday + 1));
  }
}

TEST_CASE("the last misspelling is the last wrong word that was written from memory") {
  Memory memory = remember(remember({}, misspelt(monday, "frend")), misspelt(monday));
  for (const Attempt& later : {misspelt(monday, ""), puzzled(monday, false), spelt(monday + 1)}) {
    memory = remember(memory, later);
    CHECK(memory.misspelling == "freind");
  }
}

TEST_CASE("a clock that is set back loses nothing, and gains nothing") {
  const Memory fourth{.box = 4, .day = monday};
  CHECK_FALSE(isDue(fourth, monday - 31));
  CHECK(remember(fourth, spelt(monday - 7)) == fourth);
  CHECK(remember(fourth, spelt(0)).box == 4);
  const Memory missed = remember(fourth, misspelt(monday - 7));
  CHECK(remember(missed, spelt(monday)) == Memory{.box = 1, .day = monday, .misspelling = "freind"});
}

TEST_CASE("a word that was dated far ahead is asked now, and keeps its box") {
  const Memory ahead{.box = 3, .day = monday + 3650};
  CHECK(isDue(ahead, monday));
  CHECK(remember(ahead, spelt(monday)) == Memory{.box = 3, .day = monday});
  CHECK(remember(ahead, puzzled(monday, false)) == Memory{.box = 1, .day = monday});
  CHECK(isDue({.box = 1, .day = std::numeric_limits<Day>::min()}, std::numeric_limits<Day>::max()));
}

TEST_CASE("whatever the clock does, only a miss lowers a word, and no attempt counts twice") {
  int retired = 0;
  for (Seed seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Memory memory;
    Day day = monday;
    for (int step = 0; step < 100; ++step) {
      day +=
          random.below(20) == 0 ? static_cast<int>(random.below(2001)) - 1000 : static_cast<int>(random.below(12)) - 3;
      const Attempt attempt = anyAttempt(random, day);
      const Memory after = remember(memory, attempt);
      const bool mayRise = attempt.isRight && (memory.box == 0 || isDue(memory, day));
      REQUIRE(after.box >= (attempt.isRight ? memory.box : 1));
      REQUIRE(after.box <= (attempt.isRight ? memory.box + (mayRise ? 1 : 0) : 1));
      REQUIRE(remember(after, attempt) == after);
      if (after != memory) REQUIRE(remember(after, spelt(day)) == after);
      retired += after.box == retiredBox ? 1 : 0;
      memory = after;
    }
  }
  CHECK(retired > 0);
}

TEST_CASE("a sitting has the weakest words that are due, in the language of the weakest") {
  const std::vector<Remembered> words = {{.key = "en:third", .memory = {.box = 3, .day = monday - 50}},
                                         {.key = "fr:chat", .memory = {.box = 1, .day = monday - 1}},
                                         {.key = "en:lately", .memory = {.box = 1, .day = monday - 1}},
                                         {.key = "en:resting", .memory = {.box = 2, .day = monday - 1}},
                                         {.key = "en:long ago", .memory = {.box = 1, .day = monday - 9}},
                                         {.key = "en:retired", .memory = {.box = retiredBox, .day = 0}}};
  CHECK(chooseSitting(words, monday) == Texts{"en:long ago", "en:lately", "en:third"});
  CHECK(chooseSitting({words.at(0), words.at(1)}, monday) == Texts{"fr:chat"});
  CHECK(chooseSitting({words.at(3)}, monday).empty());
}

TEST_CASE("a sitting is the first 15 of the due words in order of weakness") {
  for (Seed seed = 0; seed < 50; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    std::vector<Remembered> words(random.below(80));
    for (int number = 0; Remembered & word : words) {
      word.key = "en:" + std::to_string(number++);
      word.memory.box = static_cast<int>(random.below(retiredBox + 1));
      word.memory.day = monday - static_cast<int>(random.below(20));
    }
    const Texts sitting = chooseSitting(words, monday);
    std::ranges::stable_sort(words, {},
                             [](const Remembered& word) { return std::pair(word.memory.box, word.memory.day); });
    Texts expected;
    for (const Remembered& word : words) {
      if (isDue(word.memory, monday) && expected.size() < 15) expected.push_back(word.key);
    }
    CHECK(sitting == expected);
  }
}

}  // namespace unsolved::test
