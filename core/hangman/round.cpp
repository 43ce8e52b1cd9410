#include "core/hangman/round.h"

#include <algorithm>
#include <utility>

#include "core/hangman/unsolved.h"

namespace unsolved::hangman {
namespace {

/// Returns whether any place of the letter was hidden.
bool reveal(Round& round, const Character& letter, const Alphabet& alphabet) {
  const std::string before = round.unsolved;
  if (const char ascii = alphabet.asciiEqual(letter); ascii != 0) {
    round.unsolved = updateUnsolved(round.phrase, before, ascii);
  } else if (auto updated = updateUnsolved(round.phrase, before, letter.text, alphabet)) {
    round.unsolved = std::move(*updated);
  }
  return round.unsolved != before;
}

}  // namespace

Result<Round> start(std::string phrase, const Alphabet& alphabet, int wrongGuesses) {
  if (wrongGuesses < 1 || wrongGuesses > maxWrongGuesses) return Error::BadSettings;
  const Result<Characters> characters = alphabet.readChecked(phrase);
  if (!characters) return characters.error();
  if (std::ranges::none_of(*characters, &Character::isLetter)) return Error::NoLetter;

  std::string unsolved = alphabet.isPlainEnglish() ? setupUnsolved(phrase) : setupUnsolved(phrase, alphabet);
  return Round{.phrase = std::move(phrase),
               .unsolved = std::move(unsolved),
               .wrongGuessesAllowed = wrongGuesses,
               .wrongGuessesLeft = wrongGuesses};
}

Status status(const Round& round) {
  if (round.unsolved == round.phrase) return Status::Won;
  return round.wrongGuessesLeft > 0 ? Status::Playing : Status::Lost;
}

Characters hiddenLetters(const Round& round, const Alphabet& alphabet) {
  const Characters inPhrase = alphabet.read(round.phrase);
  const Characters inPuzzle = alphabet.read(round.unsolved);
  Characters hidden;
  for (std::size_t place = 0; place < std::min(inPhrase.size(), inPuzzle.size()); ++place) {
    if (isHidden(*inPhrase.at(place), *inPuzzle.at(place))) hidden.push_back(inPhrase.at(place));
  }
  return hidden;
}

bool isAmong(const std::vector<std::string>& letters, const Character& letter, const Alphabet& alphabet) {
  return std::ranges::any_of(letters, [&](const std::string& text) {
    const Character* other = alphabet.letter(text);
    return other != nullptr && other->guess() == letter.guess();
  });
}

Turn<Round> guess(Round round, std::string_view letter, const Alphabet& alphabet) {
  if (status(round) != Status::Playing) return {std::move(round), Outcome::NotNow};
  const Character* guessed = alphabet.letter(letter);
  if (guessed == nullptr) return {std::move(round), Outcome::NotALetter};
  if (isAmong(round.guesses, *guessed, alphabet)) return {std::move(round), Outcome::Repeated};

  round.guesses.push_back(guessed->base->small);
  if (reveal(round, *guessed, alphabet)) return {std::move(round), Outcome::Right};
  --round.wrongGuessesLeft;
  return {std::move(round), Outcome::Wrong};
}

Turn<Round> solve(Round round, std::string_view attempt, const Alphabet& alphabet) {
  if (status(round) != Status::Playing) return {std::move(round), Outcome::NotNow};
  const Result<Characters> characters = alphabet.readChecked(attempt);
  if (!characters || std::ranges::none_of(*characters, &Character::isLetter)) {
    return {std::move(round), Outcome::NotALetter};
  }
  const Spelling spelling = alphabet.spelledOut(spellingOf(*characters));
  const auto isSame = [&](const std::string& text) { return alphabet.spelledOut(alphabet.spell(text)) == spelling; };

  if (isSame(round.phrase)) {
    for (const Character* letter : hiddenLetters(round, alphabet)) reveal(round, *letter, alphabet);
    return {std::move(round), Outcome::Right};
  }
  if (std::ranges::any_of(round.wrongSolutions, isSame)) return {std::move(round), Outcome::Repeated};
  round.wrongSolutions.emplace_back(attempt);
  --round.wrongGuessesLeft;
  return {std::move(round), Outcome::Wrong};
}

bool canHint(const Round& round) { return status(round) == Status::Playing && round.wrongGuessesLeft > 1; }

Turn<Round> hint(Round round, const Alphabet& alphabet, Random& random) {
  const Characters hidden = hiddenLetters(round, alphabet);
  if (!canHint(round) || hidden.empty()) return {std::move(round), Outcome::NotNow};
  const Character& letter = *hidden.at(random.below(hidden.size()));
  round.guesses.push_back(letter.base->small);
  reveal(round, letter, alphabet);
  --round.wrongGuessesLeft;
  return {std::move(round), Outcome::Hinted};
}

}  // namespace unsolved::hangman
