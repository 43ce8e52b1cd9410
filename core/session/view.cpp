#include "core/session/view.h"

#include "core/session/games.h"
#include "core/session/record.h"

namespace unsolved {
namespace {

void showPass(View& view, const Session& session, const WordList& list) {
  const Tally& tally = session.tally;
  view.words = session.deck.isEndless ? 0 : tally.words;
  view.right = tally.right;
  view.missed = tally.misses;
  view.hints = tally.hints;
  view.bestLevel = tally.bestLevel;
  if (session.isFinished) view.missedWords = missedWordsOf(tally, list);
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
  if (session.hasRound) {
    withGame(session,
             [&](auto game, const auto& round) { game.show(round, contextOf(session, list), letterCase, view); });
  }
  showPass(view, session, list);
  return view;
}

std::vector<std::string> wordsInPlay(const Session& session, const WordList& list) {
  return textsOf(list, wordsOf(handOf(session)));
}

}  // namespace unsolved
