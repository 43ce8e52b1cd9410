#include "core/session/consistency.h"

#include <algorithm>

#include "core/base/contains.h"
#include "core/hangman/unsolved.h"
#include "core/scramble/judge.h"

namespace unsolved {
namespace {

bool isBetween(int value, int least, int most) { return value >= least && value <= most; }

bool isCount(int value) { return isBetween(value, 0, highestCount); }

bool areListed(const std::vector<WordIndex>& words, const WordList& list) {
  return std::ranges::all_of(words, [&](WordIndex word) { return word < list.size(); });
}

bool areListed(const std::vector<Card>& cards, const WordList& list) {
  return std::ranges::all_of(cards, [&](const Card& card) { return card.word < list.size() && isCount(card.wait); });
}

bool isTile(const std::string& text, const Alphabet& alphabet) {
  const Character* character = alphabet.one(text);
  return character != nullptr && character->isTile();
}

/// The guesses that `letters` stand for, unless one of them is no letter.
Result<Spelling> guessesOf(const std::vector<std::string>& letters, const Alphabet& alphabet) {
  Spelling guesses;
  guesses.reserve(letters.size());
  for (const std::string& text : letters) {
    const Character* letter = alphabet.letter(text);
    if (letter == nullptr) return Error::BadGuess;
    guesses += letter->guess();
  }
  return guesses;
}

bool isHangmanConsistent(const Session& session, const Alphabet& alphabet) {
  const hangman::Round& round = session.hangman;
  const Result<Characters> inPuzzle = alphabet.readChecked(round.unsolved);
  const Result<Spelling> tried = guessesOf(round.guesses, alphabet);
  const Result<Spelling> keys = guessesOf(session.keys, alphabet);
  if (!inPuzzle || !tried || !keys) return false;

  const auto canBeFinished = [&](const Character* secret, const Character* shown) {
    if (!isHidden(*secret, *shown)) return secret == shown;
    return !contains(*tried, secret->guess()) && contains(*keys, secret->guess());
  };
  return isBetween(round.wrongGuessesAllowed, 1, hangman::maxWrongGuesses) &&
         isBetween(round.wrongGuessesLeft, 0, round.wrongGuessesAllowed) &&
         std::ranges::equal(alphabet.read(round.phrase), *inPuzzle, canBeFinished);
}

bool isScrambleConsistent(const Session& session, const WordList& list) {
  const scramble::Round& round = session.scramble;
  const auto& [tiles, hand] = round.challenge;
  const Alphabet& alphabet = list.alphabet();
  const bool isInRange = round.style <= Style::OneWord && round.status <= Status::Lost &&
                         round.level.change <= LevelChange::Down && !hand.empty() && hand.size() <= maxWordsInPuzzle &&
                         isBetween(round.level.value, 0, mostStrikeOuts(list, round.style)) &&
                         isBetween(round.level.run, 1 - runToMove, runToMove - 1);
  const bool isAnswerKept = round.status == Status::Playing ? round.solution.empty() && round.missed.empty()
                                                            : round.solution.size() == hand.size();
  if (!isInRange || !isAnswerKept || !areListed(hand, list) || !areListed(round.solution, list)) return false;

  Spelling letters;
  for (const Card& card : hand) {
    if (std::ranges::count(hand, card.word, &Card::word) > 1) return false;
    letters += alphabet.spell(list.at(card.word).text);
  }
  return letters.size() == tiles.size() &&
         std::ranges::all_of(tiles, [&](const auto& tile) { return tile == struckOut || isTile(tile, alphabet); }) &&
         std::ranges::all_of(session.keys, [&](const auto& key) { return isTile(key, alphabet); }) &&
         fits(letters, tiles.size(), visibleLetters(tiles, alphabet));
}

}  // namespace

bool isConsistent(const Session& session, const WordList& list) {
  const auto& [scores, turn] = session.teams;
  const Settings& settings = session.settings;
  const Tally& tally = session.tally;
  const bool isDeckSound = session.deck.position <= list.size() && areListed(session.deck.queue, list);
  const bool isTallySound = isCount(session.round) && isCount(tally.words) && isCount(tally.right) &&
                            isCount(tally.hints) && isCount(tally.bestLevel) && areListed(tally.missed, list);
  const bool areTeamsSound = std::ssize(scores) == settings.teams && (turn == 0 || turn < scores.size()) &&
                             std::ranges::all_of(scores, isCount);
  return isValid(settings) && isDeckSound && isTallySound && areTeamsSound &&
         (settings.game == Game::Hangman ? isHangmanConsistent(session, list.alphabet())
                                         : isScrambleConsistent(session, list));
}

}  // namespace unsolved
