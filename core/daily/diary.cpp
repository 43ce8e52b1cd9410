#include "core/daily/diary.h"

#include <algorithm>

#include "core/base/contains.h"
#include "core/daily/puzzle.h"

namespace unsolved::daily {
namespace {

bool isBegun(const Diary& diary, Day day) { return contains(diary, day, &Played::day); }

bool isFinished(const Diary& diary, Day day) {
  const auto played = std::ranges::find(diary, day, &Played::day);
  return played != diary.end() && played->marks.size() >= wordsInDaily;
}

/// How many days in a row were finished, up to the one before `day`.
int runBefore(const Diary& diary, Day day) {
  int run = 0;
  while (isFinished(diary, day - run - 1)) ++run;
  return run;
}

}  // namespace

Mark markOf(const Attempt& attempt) {
  if (!attempt.isRight) return Mark::Missed;
  return attempt.hadHelp() ? Mark::Helped : Mark::Solved;
}

int scoreOf(const Played& played) {
  return static_cast<int>(std::ranges::count_if(played.marks, [](Mark mark) { return mark != Mark::Missed; }));
}

Standing standingOf(const Diary& diary, Day today) {
  const Day yesterday = today - daysOfGrace;
  const bool isLate = !isBegun(diary, today) && isBegun(diary, yesterday) && !isFinished(diary, yesterday);
  Standing standing{.dayToPlay = isLate ? yesterday : today};

  Day next = standing.dayToPlay;
  while (isFinished(diary, next)) ++next;
  standing.streak = runBefore(diary, next);
  standing.streakUntil = next + (isBegun(diary, next) ? daysOfGrace : 0);

  for (const Played& played : diary) {
    if (played.marks.size() < wordsInDaily) continue;
    ++standing.daysFinished;
    const Day after = played.day + 1;
    if (!isFinished(diary, after)) standing.bestStreak = std::max(standing.bestStreak, runBefore(diary, after));
  }
  return standing;
}

}  // namespace unsolved::daily
