// Fuzzes language tags, Hangman's phrases and guesses, and list entries.
#include <algorithm>

#include "core/base/contains.h"
#include "core/hangman/round.h"
#include "core/hangman/unsolved.h"
#include "core/text/utf8.h"
#include "core/text/words.h"
#include "tests/fuzz/targets.h"

namespace unsolved::fuzz {
namespace {

/// Nothing is lost in reading, and a tile is the same tile in either case.
void checkReading(const std::string& text, const Alphabet& alphabet) {
  const Characters characters = alphabet.read(text);
  require(textOf(characters) == text);
  if (!alphabet.readChecked(text)) return;
  for (const Character* character : characters) {
    if (!character->isTile()) continue;
    for (const std::string& form : {character->small, character->capital}) {
      const Character* again = alphabet.one(form);
      require(again != nullptr && again->kind == character->kind && again->number == character->number);
    }
  }
}

hangman::Round checkGuess(const hangman::Round& before, const std::string& text, const Alphabet& alphabet) {
  const Character* letter = alphabet.letter(text);
  const Characters hidden = hangman::hiddenLetters(before, alphabet);
  const auto places = letter == nullptr ? 0 : std::ranges::count(hidden, letter->guess(), &Character::guess);
  const auto [after, outcome] = hangman::guess(before, text, alphabet);
  require((outcome == Outcome::Right) == (places > 0));
  require(std::ssize(hangman::hiddenLetters(after, alphabet)) == std::ssize(hidden) - places);
  require(after.wrongGuessesLeft == before.wrongGuessesLeft - (outcome == Outcome::Wrong ? 1 : 0));
  require(outcome < Outcome::NotALetter || after == before);
  require(hangman::guess(after, text, alphabet).state == after);
  return after;
}

}  // namespace

void languageTags(Input& input) {
  const Result<Language> language = Language::parse(input.text());
  if (!language) return;
  const Result<Language> again = Language::parse(language->tag());
  require(again && again->tag() == language->tag());
  const Alphabet alphabet(*language);
  require(alphabet.spell("Ab") == alphabet.spell("aB") && alphabet.spell("a") != alphabet.spell("b"));
}

void phrases(Input& input) {
  const std::unique_ptr<WordList> list = input.emptyList();
  const Alphabet& alphabet = list->alphabet();
  const std::string phrase = input.text();
  checkReading(phrase, alphabet);
  const std::string anyPuzzle = input.text();
  const std::string updated = updateUnsolved(phrase, anyPuzzle, static_cast<char>(input.below(256)));
  require(!utf8::isValid(phrase) || !utf8::isValid(anyPuzzle) || utf8::isValid(updated));

  const Result<hangman::Round> started = hangman::start(phrase, alphabet, input.between(0, 13));
  if (!started) return;
  hangman::Round round = *started;
  require(std::ssize(hangman::hiddenLetters(round, alphabet)) ==
          std::ranges::count_if(alphabet.read(phrase), &Character::isLetter));
  while (!input.isSpent() && hangman::status(round) == Status::Playing) {
    round = checkGuess(round, input.text(), alphabet);
  }
  if (hangman::status(round) != Status::Playing) return;

  require(hangman::status(hangman::solve(round, phrase, alphabet).state) == Status::Won);
  while (hangman::status(round) == Status::Playing) {
    const Characters hidden = hangman::hiddenLetters(round, alphabet);
    require(!hidden.empty());
    round = checkGuess(round, hidden.back()->text, alphabet);
  }
  require(round.unsolved == phrase);
}

void lists(Input& input) {
  const std::unique_ptr<WordList> list = input.emptyList();
  while (!input.isSpent()) {
    const std::string text = input.text();
    const std::string clue = input.flag() ? input.text() : "";
    const std::size_t before = list->size();
    const Result<WordIndex> word = list->add(text, clue);
    require(list->size() == before + (word ? 1 : 0));
    if (!word) continue;

    const Entry entry = list->at(*word);
    const Spelling spelling = list->alphabet().spell(entry.text);
    require(entry.clue == clue && entry.length == spelling.size() && list->longest(1) >= entry.length);
    require(spelling == list->alphabet().spell(text));
    require(contains(list->find(spelling, entry.parts, list->size()), *word));
    for (const std::string& twin : {text, entry.text}) {
      const Result<WordIndex> again = list->add(twin);
      require(!again && again.error() == Error::Duplicate);
    }
  }
}

}  // namespace unsolved::fuzz
