#include "core/scramble/round.h"

#include <algorithm>
#include <utility>

#include "core/scramble/judge.h"
#include "core/text/words.h"

namespace unsolved::scramble {
namespace {

/// Commands are English words whatever the list's language, so `QUIT` needs no dotted İ.
bool isCommand(std::string_view typed, std::string_view command) {
  const Result<Characters> characters = Alphabet::english().readChecked(typed);
  if (!characters) return false;
  const std::vector<Characters> words = splitWords(*characters);
  return words.size() == 1 &&
         std::ranges::equal(words.front(), Alphabet::english().read(command), {}, &Character::small, &Character::small);
}

Turn<Round> finish(Round round, std::string_view typed, Verdict verdict, const WordList& list) {
  const bool isRight = verdict.outcome == Outcome::Right;
  round.status = isRight ? Status::Won : Status::Lost;
  round.level = afterAnswer(round.level, isRight, mostStrikeOuts(list, round.style));
  round.solution = wordsOf(round.challenge.hand);
  for (const WordIndex word : round.solution) {
    if (!mentions(list, typed, word)) round.missed.push_back(word);
  }
  if (isRight && !round.missed.empty()) {
    round.solution = std::move(verdict.words);
    round.missed.clear();
  }
  // One typed word can name two drawn ones (`ice` and `ice cream`), and a miss must still leave something to practise.
  if (!isRight && round.missed.empty()) round.missed = round.solution;
  return {std::move(round), verdict.outcome};
}

}  // namespace

Turn<Round> answer(Round round, std::string_view typed, const WordList& list) {
  if (round.status != Status::Playing) return {std::move(round), Outcome::NotNow};
  Verdict verdict = checkAnswer(list, round.challenge.tiles, round.challenge.hand.size(), typed);
  if (verdict.outcome != Outcome::Right) {
    if (isCommand(typed, "quit")) return {std::move(round), Outcome::QuitAsked};
    if (isCommand(typed, "?")) return {std::move(round), Outcome::ListAsked};
    if (verdict.outcome == Outcome::WrongCount) return {std::move(round), Outcome::WrongCount};
  }
  return finish(std::move(round), typed, std::move(verdict), list);
}

Turn<Round> skip(Round round, const WordList& list) {
  if (round.status != Status::Playing) return {std::move(round), Outcome::NotNow};
  return finish(std::move(round), "", {.outcome = Outcome::Wrong}, list);
}

}  // namespace unsolved::scramble
