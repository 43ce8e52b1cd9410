#include "core/terminal/play_hangman.h"

#include <algorithm>
#include <iostream>

#include "core/scramble/tiles.h"
#include "core/terminal/get_guess.h"
#include "core/terminal/lines.h"
#include "core/terminal/reasons.h"

#include "core/terminal/assn.h"

namespace unsolved {
namespace {

/// Empty at the end of input.
std::string nextGuess(const hangman::Round& round, const WordList& list, bool isAToZ) {
  if (!isAToZ) return getGuess(round.guesses, list);
  const char guess = getGuess(joinTiles(round.guesses, list.alphabet()));
  return guess == 0 ? "" : std::string(1, guess);
}

}  // namespace

std::optional<hangman::Round> askForPhrase(const Alphabet& alphabet) {
  for (;;) {
    std::cout << "Enter phrase: ";
    std::optional<std::string> phrase = readLine(std::cin);
    std::cout << '\n';
    if (!phrase) return std::nullopt;
    Result<hangman::Round> round = hangman::start(std::move(*phrase), alphabet);
    if (round) return std::move(*round);
    std::cout << "That phrase " << reasonFor(round.error()) << ".\n";
  }
}

void playHangman(hangman::Round round, const WordList& list) {
  const Alphabet& alphabet = list.alphabet();
  const bool isAToZ = std::ranges::all_of(hiddenLetters(round, alphabet),
                                          [&](const Character* letter) { return alphabet.asciiEqual(*letter) != 0; });
  forgetTypedAhead();
  clearScreen();
  std::cout << "Phrase: " << round.unsolved << '\n';
  while (status(round) == Status::Playing) {
    const std::string letter = nextGuess(round, list, isAToZ);
    if (letter.empty()) return;
    round = guess(std::move(round), letter, alphabet).state;
    clearScreen();
    std::cout << "Phrase: " << round.unsolved << '\n'
              << "Guessed so far: " << joinTiles(round.guesses, alphabet) << '\n'
              << "Wrong guesses left: " << round.wrongGuessesLeft << '\n';
  }
  std::cout << (status(round) == Status::Won ? "Congratulations!!\n" : "You lost!\n");
}

}  // namespace unsolved
