// The functions behind js/daily.ts. They keep nothing: a player's diary is stored by the page.
#include <emscripten/bind.h>

#include "core/daily/diary.h"
#include "core/daily/puzzle.h"
#include "wasm/convert.h"

namespace unsolved::js {
namespace {

using std::string;

struct NamedRound {
  daily::Round round;
  const WordList* list;
};

void describe(Json& json, const NamedRound& named) {
  const auto& [game, word, seed] = named.round;
  json.field("game", game).field("word", named.list->at(word).text).field("seed", seed);
}

string dailyPuzzle(Address address, Day day) {
  const WordList& list = objectAt<Lexicon>(address).list();
  const auto rounds = daily::puzzleOf(day, list);
  if (!rounds) return failure(rounds.error());
  std::vector<NamedRound> named(rounds->size());
  std::ranges::transform(*rounds, named.begin(),
                         [&](const daily::Round& round) { return NamedRound{.round = round, .list = &list}; });
  return reply("rounds", named);
}

int dailyMark(bool isRight, int hints) {
  return static_cast<int>(daily::markOf({.word = {}, .isRight = isRight, .hints = hints}));
}

/// From `[day, marks]`.
daily::Played playedFrom(const val& pair) {
  const std::vector<int> numbers = emscripten::vecFromJSArray<int>(pair[1]);
  daily::Played played{.day = pair[0].as<Day>(), .marks = std::vector<daily::Mark>(numbers.size())};
  std::ranges::transform(numbers, played.marks.begin(), [](int number) { return static_cast<daily::Mark>(number); });
  return played;
}

int dailyScore(const val& played) { return daily::scoreOf(playedFrom(played)); }

string dailyStanding(const val& days, Day today) {
  daily::Diary diary(days["length"].as<unsigned>());
  for (int place = 0; auto& played : diary) played = playedFrom(days[place++]);
  const daily::Standing standing = daily::standingOf(diary, today);
  return Json()
      .field("dayToPlay", standing.dayToPlay)
      .field("streak", standing.streak)
      .field("streakUntil", standing.streakUntil)
      .field("bestStreak", standing.bestStreak)
      .field("daysFinished", standing.daysFinished)
      .finish();
}

}  // namespace

EMSCRIPTEN_BINDINGS(daily) {
  using emscripten::function;
  function("dailyPuzzle", &dailyPuzzle);
  function("dailyMark", &dailyMark);
  function("dailyScore", &dailyScore);
  function("dailyStanding", &dailyStanding);
}

}  // namespace unsolved::js
