#include "core/session/view.h"

#include "core/base/contains.h"
#include "core/hangman/unsolved.h"

namespace unsolved {
namespace {

const std::string& inCase(const Character& character, LetterCase letterCase) {
  if (letterCase == LetterCase::AsWritten) return character.text;
  return letterCase == LetterCase::Capitals ? character.capital : character.small;
}

WordView wordView(const WordList& list, WordIndex word, bool isRight) {
  return {.text = list.at(word).text, .clue = list.at(word).clue, .isRight = isRight};
}

TileView tileView(const Character& character, TileView::Kind kind, LetterCase letterCase) {
  return {.text = kind == TileView::Kind::Hidden ? "" : inCase(character, letterCase),
          .kind = kind,
          .isRightToLeft = character.isRightToLeft};
}

TileView::Kind hangmanKind(const Character& inPhrase, const Character& inPuzzle, Status status) {
  using enum TileView::Kind;
  if (!inPhrase.isLetter()) return inPhrase.isSpace() ? Space : Sign;
  if (!isHidden(inPhrase, inPuzzle)) return Letter;
  return status == Status::Lost ? Missed : Hidden;
}

void showHangman(View& view, const Session& session, const WordList& list, LetterCase letterCase) {
  const hangman::Round& round = session.hangman;
  const Alphabet& alphabet = list.alphabet();
  const Characters inPhrase = alphabet.read(round.phrase);
  const Characters inPuzzle = alphabet.read(round.unsolved);
  Spelling present;
  for (std::size_t place = 0; place < inPhrase.size(); ++place) {
    const Character& character = *inPhrase.at(place);
    view.tiles.push_back(tileView(character, hangmanKind(character, *inPuzzle.at(place), view.status), letterCase));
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
  view.keys.reserve(session.keys.size());
  for (const std::string& key : session.keys) view.keys.push_back(keyView(*alphabet.letter(key)));

  view.wrongGuessesAllowed = round.wrongGuessesAllowed;
  view.wrongGuessesLeft = round.wrongGuessesLeft;
  view.canHint = !session.isFinished && session.settings.hints && hangman::canHint(round);
  if (view.status != Status::Playing) view.answer = {wordView(list, session.card.word, view.status == Status::Won)};
}

void showScramble(View& view, const Session& session, const WordList& list, LetterCase letterCase) {
  const scramble::Round& round = session.scramble;
  const Alphabet& alphabet = list.alphabet();
  for (const std::string& tile : round.challenge.tiles) {
    view.tiles.push_back(tile == struckOut ? TileView{.text = "", .kind = TileView::Kind::Struck}
                                           : tileView(*alphabet.one(tile), TileView::Kind::Letter, letterCase));
  }
  for (const std::string& key : session.keys) {
    view.keys.push_back({.letter = inCase(*alphabet.one(key), letterCase), .state = KeyView::State::Unused});
  }
  for (const WordIndex word : round.solution) {
    using enum TileView::Kind;
    const bool isRight = !contains(round.missed, word);
    view.answer.push_back(wordView(list, word, isRight));
    for (const Character* character : alphabet.read(list.at(word).text + ' ')) {
      const TileView::Kind ifShown = isRight ? Letter : Missed;
      const TileView::Kind otherwise = character->isSpace() ? Space : Sign;
      view.answerTiles.push_back(tileView(*character, character->isTile() ? ifShown : otherwise, letterCase));
    }
  }
  view.level = round.level;
  view.highestLevel = mostStrikeOuts(list, round.style);
}

void showPass(View& view, const Session& session, const WordList& list) {
  const Tally& tally = session.tally;
  view.words = session.deck.isEndless ? 0 : tally.words;
  view.right = tally.right;
  view.missed = static_cast<int>(tally.missed.size());
  view.hints = tally.hints;
  view.bestLevel = tally.bestLevel;
  if (session.isFinished) {
    for (const WordIndex word : tally.missed) view.missedWords.push_back(wordView(list, word, false));
  }
  for (const int score : session.teams.scores) {
    const bool hasTurn = view.teams.size() == session.teams.turn;
    view.teams.push_back({.score = score, .place = placeOf(session.teams, score), .hasTurn = hasTurn});
  }
}

}  // namespace

View viewOf(const Session& session, const WordList& list, LetterCase letterCase) {
  View view;
  view.status = status(session);
  view.isFinished = session.isFinished;
  view.canResume = session.isFinished && hasMoreToPlay(session, list);
  view.isLastRound = cardsLeft(session.deck, list.size()) == 0;
  view.round = session.round;
  for (const Card& card : handOf(session)) {
    view.clues.push_back(list.at(card.word).clue);
    view.isSecondTry = view.isSecondTry || card.isSecondTry;
  }
  (session.settings.game == Game::Hangman ? showHangman : showScramble)(view, session, list, letterCase);
  showPass(view, session, list);
  return view;
}

std::vector<std::string> wordsInPlay(const Session& session, const WordList& list) {
  return textsOf(list, wordsOf(handOf(session)));
}

}  // namespace unsolved
