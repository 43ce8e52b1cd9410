#include "core/terminal/get_guess.h"

#include <concepts>
#include <deque>
#include <iostream>

#include "core/hangman/round.h"
#include "core/hangman/slip.h"
#include "core/terminal/lines.h"
#include "core/terminal/reasons.h"
#include "core/text/utf8.h"

namespace unsolved {
namespace {

/// What is left of the last line: `hel` is three guesses.
std::deque<const Character*>& typedAhead() {
  static std::deque<const Character*> characters;
  return characters;
}

/// The next character that is not white space, or nothing at the end of input.
std::optional<std::string> readCharacter() {
  while (typedAhead().empty()) {
    const std::optional<std::string> line = readLine(std::cin);
    if (!line) return std::nullopt;
    if (!utf8::isValid(*line)) {
      std::cout << "\nThat line " << reasonFor(Error::NotUtf8) << '.';
      return "";
    }
    for (const Character* character : Alphabet::english().read(*line)) {
      if (!character->isSpace()) typedAhead().push_back(character);
    }
  }
  const Character* next = typedAhead().front();
  typedAhead().pop_front();
  return next->text;
}

const Character* promptForLetter(const std::vector<std::string>& tried, const Alphabet& alphabet,
                                 const std::predicate<const Character&> auto& isUsable) {
  std::cout << "Enter a guess: ";
  for (;;) {
    const std::optional<std::string> typed = readCharacter();
    std::cout << '\n';
    if (!typed) return nullptr;
    const Character* letter = alphabet.letter(*typed);
    if (letter != nullptr && isUsable(*letter) && !hangman::isAmong(tried, *letter, alphabet)) return letter;
    std::cout << "Invalid guess! Please re-enter a guess: ";
  }
}

}  // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param): this signature is a published contract.
char getGuess(std::string prevGuesses) {
  std::vector<std::string> tried;
  for (const Character* letter : Alphabet::english().read(prevGuesses)) tried.push_back(letter->text);
  const auto isAToZ = [](const Character& letter) { return Alphabet::english().asciiEqual(letter) != 0; };
  const Character* letter = promptForLetter(tried, Alphabet::english(), isAToZ);
  return letter == nullptr ? '\0' : Alphabet::english().asciiEqual(*letter);
}

std::string getGuess(const std::vector<std::string>& prevGuesses, const WordList& list) {
  const auto isNoSlip = [&](const Character& letter) { return !hangman::slipOf(letter, list); };
  const Character* letter = promptForLetter(prevGuesses, list.alphabet(), isNoSlip);
  return letter == nullptr ? "" : letter->text;
}

void forgetTypedAhead() { typedAhead().clear(); }

}  // namespace unsolved
