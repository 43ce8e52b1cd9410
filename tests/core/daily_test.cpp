// Daily: the order of its words, and the streak. tests/web/daily.test.ts pins the puzzles of the real list.
#include <map>

#include "core/daily/diary.h"
#include "core/daily/puzzle.h"
#include "tests/core/support.h"

namespace unsolved::test {
namespace {

using namespace daily;
using enum Mark;

/// `fewest` words of four letters, and one more for each length up to eight. Half of the longest have nine.
List madeUpWords(std::size_t fewest) {
  Texts words;
  for (std::size_t extra = 0; extra < wordsInDaily; ++extra) {
    for (std::size_t number = 0; number < fewest + extra; ++number) {
      std::string word(4 + extra + (extra == 4 ? number % 2 : 0), 'a');
      word.at(0) = static_cast<char>('a' + (number % 26));
      word.at(1) = static_cast<char>('a' + (number / 26));
      words.push_back(word);
    }
  }
  return List(words);
}

Played finished(Day day) { return {.day = day, .marks = {Solved, Missed, Helped, Solved, Missed}}; }
Played begun(Day day) { return {.day = day, .marks = {Solved}}; }

std::string shown(const Diary& diary, Day today) {
  const Standing standing = standingOf(diary, today);
  return "play " + std::to_string(standing.dayToPlay) + ", streak " + std::to_string(standing.streak) + " until " +
         std::to_string(standing.streakUntil);
}

TEST_CASE("a day's words go from short to long, by turns in Hangman and Scramble") {
  const List list = madeUpWords(daysBeforeRepeat);
  const std::vector<daily::Round> rounds = *puzzleOf(20'000, list);
  const auto shape = [&](const daily::Round& round) {
    return (round.game == Game::Hangman ? "H" : "S") + std::to_string(std::min<int>(list.at(round.word).length, 8));
  };
  CHECK(join(rounds, shape) == "H4 S5 H6 S7 H8");
}

TEST_CASE("a word waits as many days as its length has words, in any cycle and on either side of 1970") {
  const List list = madeUpWords(daysBeforeRepeat);
  for (const Day first : {-320, 99'999'000}) {
    std::map<WordIndex, Day> lastSeen;
    for (Day day = first; day < first + 640; ++day) {
      const std::vector<daily::Round> rounds = *puzzleOf(day, list);
      for (int wait = daysBeforeRepeat; const daily::Round& round : rounds) {
        if (lastSeen.contains(round.word)) REQUIRE(day - lastSeen.at(round.word) == wait);
        lastSeen[round.word] = day;
        ++wait;
      }
    }
    CHECK(lastSeen.size() == list.size());
  }
}

TEST_CASE("a list whose words would come back too soon is refused") {
  const auto refused = puzzleOf(0, madeUpWords(daysBeforeRepeat - 1));
  REQUIRE_FALSE(static_cast<bool>(refused));
  CHECK(refused.error() == Error::EmptyList);
}

TEST_CASE("a word that took a hint is marked, and still scores") {
  CHECK(markOf({.word = "moon", .isRight = true}) == Solved);
  CHECK(markOf({.word = "moon", .isRight = true, .hints = 1}) == Helped);
  CHECK(markOf({.word = "moon", .isRight = false, .hints = 1}) == Missed);
  CHECK(scoreOf(finished(0)) == 3);
}

TEST_CASE("a streak lasts through the next day, and no longer") {
  const Diary diary{finished(11), finished(10)};
  CHECK(shown({}, 11) == "play 11, streak 0 until 11");
  CHECK(shown(diary, 11) == "play 11, streak 2 until 12");
  CHECK(shown(diary, 12) == "play 12, streak 2 until 12");
  CHECK(shown(diary, 13) == "play 13, streak 0 until 13");
}

TEST_CASE("a puzzle begun before midnight counts for its own day") {
  CHECK(shown({finished(10), begun(11)}, 11) == "play 11, streak 1 until 12");
  CHECK(shown({finished(10), begun(11)}, 12) == "play 11, streak 1 until 12");
  CHECK(shown({finished(10), finished(11)}, 12) == "play 12, streak 2 until 12");
  CHECK(shown({finished(10), begun(11)}, 13) == "play 13, streak 0 until 13");
  CHECK(shown({finished(10), begun(11), begun(12)}, 12) == "play 12, streak 0 until 13");
}

TEST_CASE("a clock that is set back loses no day") {
  CHECK(shown({finished(10), finished(11), finished(12)}, 11) == "play 11, streak 3 until 13");
  CHECK(shown({finished(10), finished(4000)}, 11) == "play 11, streak 1 until 11");
}

TEST_CASE("the best streak and the count of days leave out unfinished puzzles") {
  const Standing standing = standingOf({finished(3), finished(1), finished(2), begun(4), finished(5)}, 5);
  CHECK(standing.streak == 1);
  CHECK(standing.bestStreak == 3);
  CHECK(standing.daysFinished == 4);
}

}  // namespace
}  // namespace unsolved::test
