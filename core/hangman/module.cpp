#include "core/hangman/module.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/base/contains.h"
#include "core/game/checks.h"
#include "core/game/drawing.h"
#include "core/game/points.h"
#include "core/hangman/slip.h"
#include "core/hangman/unsolved.h"
#include "core/words/keys.h"

namespace unsolved::hangman {
namespace {

Turn<Round> turnOf(Round round, Move move, std::string_view text, const Alphabet& alphabet, Chance& chance) {
  if (move == Move::Guess) return guess(std::move(round), text, alphabet);
  if (move == Move::Solve) return solve(std::move(round), text, alphabet);
  return hint(std::move(round), alphabet, chance());
}

TileView::Kind kindOf(const Character& inPhrase, const Character& inPuzzle, Status status) {
  using enum TileView::Kind;
  if (!inPhrase.isLetter()) return inPhrase.isSpace() ? Space : Sign;
  if (!isHidden(inPhrase, inPuzzle)) return Letter;
  return status == Status::Lost ? Missed : Hidden;
}

/// The guesses that `letters` stand for, unless one of them is no letter.
Result<Spelling> guessesOf(const std::vector<std::string>& letters, const Alphabet& alphabet) {
  Spelling guesses;
  for (const std::string& text : letters) {
    const Character* letter = alphabet.letter(text);
    if (letter == nullptr) return Error::BadGuess;
    guesses += letter->guess();
  }
  return guesses;
}

/// Why a letter is a slip of the keyboard and no guess, if it is. One that has a screen key is always a guess.
std::optional<Outcome> slipIn(std::string_view text, const Context& context) {
  const WordList& list = context.list;
  const Character* letter = list.alphabet().letter(text);
  const std::optional<Outcome> slip = letter == nullptr ? std::nullopt : slipOf(*letter, list);
  return slip && !isAmong(context.keys, *letter, list.alphabet()) ? slip : std::nullopt;
}

}  // namespace

// Nothing lasts from one round of Hangman to the next.
void Module::begin(Round& /*round*/, const Context& /*context*/) {}
void Module::refit(Round& /*round*/, const Context& /*context*/) {}

Dealt Module::deal(Round& round, const Context& context, Deck& deck, Chance& chance) {
  const WordList& list = context.list;
  const Card card = unsolved::deal(deck, list.size(), 1).front();
  round = std::move(*start(list.at(card.word).text, list.alphabet(), context.settings.wrongGuesses));
  return {.card = card, .keys = makeKeys(list, {card.word}, KeyUnit::Guess, chance())};
}

Played Module::play(Round& round, const Context& context, Move move, std::string_view text, Chance& chance) {
  const Alphabet& alphabet = context.list.alphabet();
  const bool isHint = move == Move::Hint && context.settings.hints && canHint(round);
  if (move != Move::Guess && move != Move::Solve && !isHint) return {};
  if (const auto slip = move == Move::Guess ? slipIn(text, context) : std::nullopt) return {.outcome = *slip};

  const auto countHidden = [&] {
    return context.settings.teams == 0 ? 0 : static_cast<int>(hiddenLetters(round, alphabet).size());
  };
  const int hiddenBefore = countHidden();
  auto [after, outcome] = turnOf(std::move(round), move, text, alphabet, chance);
  round = std::move(after);

  const Status result = status(round);
  Played played{.outcome = outcome};
  if (outcome == Outcome::Right)
    played.points = hiddenBefore - countHidden() + (result == Status::Won ? finishingBonus : 0);
  if (result == Status::Playing) return played;
  if (result == Status::Lost) played.missed.push_back(context.card.word);
  if (move == Move::Solve) {
    played.typed = text;
  } else {
    for (const std::string& letter : round.guesses) played.typed += letter;
  }
  return played;
}

Status Module::status(const Round& round) { return hangman::status(round); }

Hand Module::hand(const Round& /*round*/, const Card& card) { return {card}; }

void Module::show(const Round& round, const Context& context, LetterCase letterCase, View& view) {
  const Alphabet& alphabet = context.list.alphabet();
  const Characters inPhrase = alphabet.read(round.phrase);
  const Characters inPuzzle = alphabet.read(round.unsolved);
  Spelling present;
  for (std::size_t place = 0; place < inPhrase.size(); ++place) {
    const Character& character = *inPhrase.at(place);
    view.tiles.push_back(tileView(character, kindOf(character, *inPuzzle.at(place), view.status), letterCase));
    if (character.isLetter()) present += character.guess();
  }

  Spelling tried;
  const auto keyView = [&](const Character& letter) -> KeyView {
    using enum KeyView::State;
    const KeyView::State ifTried = contains(present, letter.guess()) ? Right : Wrong;
    return {.letter = inCase(letter, letterCase), .state = contains(tried, letter.guess()) ? ifTried : Unused};
  };
  for (const std::string& guess : round.guesses) {
    const Character& letter = *alphabet.letter(guess);
    tried += letter.guess();
    view.tried.push_back(keyView(letter));
  }
  view.keys.reserve(context.keys.size());
  for (const std::string& key : context.keys) view.keys.push_back(keyView(*alphabet.letter(key)));

  view.wrongGuessesAllowed = round.wrongGuessesAllowed;
  view.wrongGuessesLeft = round.wrongGuessesLeft;
  view.canHint = !view.isFinished && context.settings.hints && canHint(round);
  if (view.status == Status::Playing) return;
  view.answer.push_back(wordView(context.list, context.card.word, view.status == Status::Won));
}

bool Module::adjust(Round& round, const Context& context) {
  const bool hasBegun = !round.guesses.empty() || !round.wrongSolutions.empty();
  if (!hasBegun) round.wrongGuessesAllowed = round.wrongGuessesLeft = context.settings.wrongGuesses;
  return false;
}

void Module::archive(Round& round, Card& card, Archive& archive) {
  archive(card, round.unsolved, round.guesses, round.wrongSolutions, round.wrongGuessesAllowed, round.wrongGuessesLeft);
  // The phrase tells whether the round was won, even if its word has left the list.
  if (archive.version() > 1) {
    archive(round.phrase);
  } else if (card.word < archive.list().size()) {
    round.phrase = archive.list().at(card.word).text;
  }
}

std::vector<std::string> Module::mend(Round& round, const Context& context, Chance& chance) {
  const Alphabet& alphabet = context.list.alphabet();
  const Result<Characters> shown = alphabet.readChecked(round.unsolved);
  if (!shown || round.phrase != context.list.at(context.card.word).text) return {};

  // The player keeps every guess that is still a letter, and every letter that was showing.
  std::vector<std::string> known = std::exchange(round.guesses, {});
  for (const Character* character : *shown) known.push_back(character->text);
  round.unsolved = setupUnsolved(round.phrase, alphabet);
  for (const std::string& text : known) {
    const Character* letter = alphabet.letter(text);
    if (letter == nullptr || isAmong(round.guesses, *letter, alphabet)) continue;
    round.guesses.push_back(letter->base->small);
    if (auto updated = updateUnsolved(round.phrase, round.unsolved, text, alphabet))
      round.unsolved = std::move(*updated);
  }
  return makeKeys(context.list, {context.card.word}, KeyUnit::Guess, chance());
}

bool Module::check(const Round& round, const Context& context) {
  const WordList& list = context.list;
  if (context.card.word >= list.size() || round.phrase != list.at(context.card.word).text) return false;
  const Result<Characters> inPuzzle = list.alphabet().readChecked(round.unsolved);
  const Result<Spelling> tried = guessesOf(round.guesses, list.alphabet());
  const Result<Spelling> keys = guessesOf(context.keys, list.alphabet());
  if (!inPuzzle || !tried || !keys) return false;

  const auto canBeFinished = [&](const Character* secret, const Character* shown) {
    if (!isHidden(*secret, *shown)) return secret == shown;
    return !contains(*tried, secret->guess()) && contains(*keys, secret->guess());
  };
  return isBetween(round.wrongGuessesAllowed, 1, maxWrongGuesses) &&
         isBetween(round.wrongGuessesLeft, 0, round.wrongGuessesAllowed) &&
         std::ranges::equal(list.alphabet().read(round.phrase), *inPuzzle, canBeFinished);
}

}  // namespace unsolved::hangman
