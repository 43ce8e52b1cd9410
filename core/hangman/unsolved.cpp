#include "core/hangman/unsolved.h"

#include <utility>

namespace unsolved {

// NOLINTBEGIN(performance-unnecessary-value-param): these two signatures are a published contract.
std::string setupUnsolved(std::string phrase) { return setupUnsolved(phrase, Alphabet::english()); }

std::string updateUnsolved(std::string phrase, std::string unsolved, char guess) {
  Result<std::string> updated = updateUnsolved(phrase, unsolved, {&guess, 1}, Alphabet::english());
  return std::move(updated ? *updated : unsolved);
}
// NOLINTEND(performance-unnecessary-value-param)

std::string setupUnsolved(std::string_view phrase, const Alphabet& alphabet) {
  std::string unsolved;
  for (const Character* character : alphabet.read(phrase)) {
    unsolved += character->isLetter() ? std::string_view("-") : character->text;
  }
  return unsolved;
}

Result<std::string> updateUnsolved(std::string_view phrase, std::string_view unsolved, std::string_view guess,
                                   const Alphabet& alphabet) {
  const Character* guessed = alphabet.letter(guess);
  if (guessed == nullptr) return Error::BadGuess;
  const Characters inPhrase = alphabet.read(phrase);
  const Characters inPuzzle = alphabet.read(unsolved);
  if (inPhrase.size() != inPuzzle.size()) return Error::BadPuzzle;

  std::string updated;
  for (std::size_t place = 0; place < inPhrase.size(); ++place) {
    const Character& secret = *inPhrase.at(place);
    updated += secret.isLetter() && secret.guess() == guessed->guess() ? secret.text : inPuzzle.at(place)->text;
  }
  return updated;
}

}  // namespace unsolved
