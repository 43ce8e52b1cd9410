#include "core/progress/memory.h"

#include <cstddef>

namespace unsolved::progress {
namespace {

/// Negative if the clock has been set back. Wide, so that no two days overflow it.
std::int64_t daysRested(const Memory& memory, Day today) { return std::int64_t{today} - memory.day; }

bool isMisdated(const Memory& memory, Day today) { return daysRested(memory, today) < -mostDaysAhead; }

/// A puzzle hands the player the letters. Only a prompted word is written from memory.
bool isFromMemory(const Attempt& attempt) { return attempt.prompt != Prompt::None; }

bool showsKnowledge(const Attempt& attempt) {
  return attempt.isRight && isFromMemory(attempt) && attempt.tryNumber == 1 && !attempt.hadHelp();
}

}  // namespace

Stage stageOf(const Memory& memory) {
  if (memory.box == 0) return Stage::New;
  return memory.box < firstKnownBox ? Stage::Learning : Stage::Known;
}

bool isDue(const Memory& memory, Day today) {
  if (memory.box < 1 || memory.box >= retiredBox) return false;
  // A misdated word could otherwise rest for years.
  return isMisdated(memory, today) ||
         daysRested(memory, today) >= restDays.at(static_cast<std::size_t>(memory.box - 1));
}

Memory remember(Memory memory, const Attempt& attempt) {
  const bool isNew = memory.box == 0;
  const bool needsDate = isNew || isMisdated(memory, attempt.day);
  if (!attempt.isRight) {
    memory.box = 1;
    // Keeping the later day stops the word from moving twice on it.
    if (needsDate || attempt.day > memory.day) memory.day = attempt.day;
    if (isFromMemory(attempt) && !attempt.typed.empty()) memory.misspelling = attempt.typed;
  } else if (showsKnowledge(attempt) && (isNew || isDue(memory, attempt.day))) {
    // Nobody knows how long a misdated word has rested, so it only gets a new date.
    if (isNew || !needsDate) ++memory.box;
    memory.day = attempt.day;
  }
  return memory;
}

}  // namespace unsolved::progress
