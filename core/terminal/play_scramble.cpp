#include "core/terminal/play_scramble.h"

#include <iostream>

#include "core/scramble/judge.h"
#include "core/scramble/round.h"
#include "core/terminal/lines.h"
#include "core/terminal/reasons.h"

namespace unsolved {
namespace {

void showList(const WordList& list) {
  for (WordIndex word = 0; word < list.size(); ++word) std::cout << word << ": " << list.at(word).text << '\n';
}

std::string question(const Challenge& challenge, const Alphabet& alphabet) {
  const std::size_t count = challenge.hand.size();
  return "What are " + std::to_string(count) + (count == 1 ? " animal" : " animals") + " in \"" +
         joinTiles(challenge.tiles, alphabet) + "\" ? ";
}

/// Asks until the round is over. Nothing if the player leaves instead.
std::optional<scramble::Round> playRound(const scramble::Round& round, const WordList& list) {
  std::string prompt = question(round.challenge, list.alphabet());
  while (const std::optional<std::string> typed = promptLine(prompt)) {
    prompt = "Enter again: ";
    if (const Result<Characters> checked = list.alphabet().readChecked(*typed, maxAnswerCharacters); !checked) {
      if (checked.error() == Error::TooLong) {
        std::cout << "That answer is longer than the limit of " << maxAnswerCharacters << " characters.\n";
      } else {
        std::cout << "That answer " << reasonFor(checked.error()) << ".\n";
      }
      continue;
    }
    auto [after, outcome] = scramble::answer(round, *typed, list);
    switch (outcome) {
      case Outcome::WrongCount: std::cout << "Your number of input is incorrect. "; break;
      case Outcome::ListAsked: showList(list); break;
      case Outcome::QuitAsked: std::cout << "Bye...\n"; return std::nullopt;
      default: return std::move(after);
    }
  }
  return std::nullopt;
}

}  // namespace

Dealer randomDealer(const WordList& list, Seed seed) {
  Random random(seed);
  Deck deck{.seed = random(), .isEndless = true};
  return [&list, random, deck](int level) mutable { return makeChallenge(list, deck, Style::Classic, level, random); };
}

void playScramble(const WordList& list, const Dealer& dealer) {
  showList(list);
  Level level;
  while (const auto round = playRound({.challenge = dealer(level.value), .level = level}, list)) {
    level = round->level;
    std::cout << (round->status == Status::Won ? "Yes!\n" : "Nope!\n");
    if (level.change == LevelChange::Up) std::cout << "Succeeded two consecutive times, challenge goes up!\n";
    if (level.change == LevelChange::Down) std::cout << "Missed two consecutive times, challenge goes down!\n";
  }
}

}  // namespace unsolved
