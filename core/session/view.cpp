#include "core/session/view.h"

#include "core/session/games.h"
#include "core/session/record.h"
#include "core/session/sets.h"
#include "core/words/gap.h"

namespace unsolved {
namespace {

void showSet(View& view, const Session& session, const WordList& list) {
  const Tally tally = tallyOfSet(session, list);
  const int tried = tally.right + tally.misses;
  const int newWords = firstTriesIn(handOf(session));
  const int triedBefore = view.status == Status::Playing ? tried : tried - newWords;
  view.words = session.deck.isEndless ? 0 : tally.words;
  view.wordNumber = newWords == 0 ? tried : triedBefore + 1;
  view.wordsInNextSet = session.isFinished ? wordsInNextSet(session, list) : 0;
  if (view.isTest && !session.isFinished) return;

  view.right = tally.right;
  view.missed = tally.misses;
  view.hints = tally.hints;
  view.bestLevel = tally.bestLevel;
  if (session.isFinished) view.missedWords = missedWordsOf(tally, list);
}

void showTeams(View& view, const Session& session) {
  for (const int score : session.teams.scores) {
    const bool hasTurn = view.teams.size() == session.teams.turn;
    view.teams.push_back({.score = score, .place = placeOf(session.teams, score), .hasTurn = hasTurn});
  }
}

/// Until the round is over, a clue has a gap for each word in play.
std::string clueOf(WordIndex word, const Hand& hand, Status status, const WordList& list) {
  std::string clue = list.at(word).clue;
  if (status != Status::Playing) return clue;
  for (const Card& card : hand) clue = withGap(clue, list.at(card.word).text, list.alphabet());
  return clue;
}

}  // namespace

View viewOf(const Session& session, const WordList& list, LetterCase letterCase) {
  View view;
  view.status = status(session);
  view.isFinished = session.isFinished;
  view.canResume = session.isFinished && hasMoreToPlay(session, list);
  view.isLastRound = cardsLeft(session.deck, list.size()) == 0;
  view.round = session.round;
  view.isTest = session.settings.isTest;
  const Hand hand = handOf(session);
  for (const Card& card : hand) {
    view.clues.push_back(clueOf(card.word, hand, view.status, list));
    view.isSecondTry = view.isSecondTry || card.isSecondTry;
  }
  if (session.hasRound) {
    withGame(session,
             [&](auto game, const auto& round) { game.show(round, contextOf(session, list), letterCase, view); });
  }
  view.canHint = view.canHint && !view.isTest;
  showSet(view, session, list);
  showTeams(view, session);
  return view;
}

std::vector<std::string> wordsInPlay(const Session& session, const WordList& list) {
  return textsOf(list, wordsOf(handOf(session)));
}

}  // namespace unsolved
