#include "core/session/referee.h"

#include <algorithm>
#include <utility>

#include "core/base/contains.h"
#include "core/session/games.h"
#include "core/session/record.h"

namespace unsolved {

MoveResult Referee::apply(Move move, std::string_view text) {
  Session& session = *session_;
  if (session.isFinished) return {fromSummary(move)};
  if (move == Move::Quit) return {finish()};
  if (status(session) != Status::Playing) return {move == Move::Next ? next() : Outcome::NotNow};
  if (move == Move::Pass && !session.teams.scores.empty()) {
    endTurn(session.teams, 0);
    return {Outcome::Done};
  }
  return inRound(move, text);
}

void Referee::beginPass(const std::vector<WordIndex>& only) {
  Session& session = *session_;
  session.isPractice = !only.empty();
  session.deck = {.seed = chance_()(), .isEndless = session.settings.endless && !session.isPractice};
  if (session.isPractice) {
    session.deck.position = static_cast<std::uint32_t>(list_->size());
    for (const WordIndex word : only) session.deck.queue.push_back({.word = word});
    std::shuffle(session.deck.queue.begin(), session.deck.queue.end(), chance_());
  }
  session.record.clear();
  session.tally = session.carried = {};
  session.teams = {.scores = std::vector<int>(static_cast<std::size_t>(session.settings.teams))};
  session.isFinished = false;
  session.round = session.roundHints = 0;
  dealRound();
  recount(session, *list_);
}

bool Referee::adjust(const Settings& settings) {
  Session& session = *session_;
  if (!isValid(settings) || settings.game != session.settings.game || settings.teams != session.settings.teams) {
    return false;
  }
  session.settings.wrongGuesses = settings.wrongGuesses;
  session.settings.hints = settings.hints;
  session.settings.style = settings.style;
  if (session.isFinished || status(session) != Status::Playing) return true;

  if (withGame(session, [&](auto game, auto& round) { return game.adjust(round, contextOf(session, *list_)); })) {
    takeBackHand(1);  // The same words straight away would let a player see a puzzle's parts one by one.
    dealRound();
  }
  return true;
}

void Referee::replaceRound() {
  if (status(*session_) == Status::Playing) takeBackHand(0);
  session_->hasRound = false;
  next();
}

void Referee::dealRound() {
  Session& session = *session_;
  Dealt dealt = withGame(session, [&](auto game, auto& round) {
    return game.deal(round, contextOf(session, *list_), session.deck, chance_);
  });
  countOn(session.round);
  session.card = dealt.card;
  session.keys = std::move(dealt.keys);
  session.accents = list_->accents();
  session.hasRound = true;
  noteLevel(session, dealt.level);
}

void Referee::takeBackHand(int wait) {
  Session& session = *session_;
  for (Card card : handOf(session)) {
    card.wait = wait;
    if (card.word < list_->size()) session.deck.queue.push_back(card);
  }
  session.round = std::max(0, session.round - 1);
  countOn(session.carried.hints, std::exchange(session.roundHints, 0));
}

MoveResult Referee::inRound(Move move, std::string_view text) {
  Session& session = *session_;
  const Played played = withGame(session, [&](auto game, auto& round) {
    return game.play(round, contextOf(session, *list_), move, text, chance_);
  });
  if (played.outcome == Outcome::QuitAsked) return {finish()};
  if (played.outcome >= Outcome::Done) return {played.outcome, played.mayBeMisspelt};

  endTurn(session.teams, played.points);
  if (played.outcome == Outcome::Hinted) noteHint(session);
  if (status(session) == Status::Playing) return {played.outcome};
  for (const Card& card : handOf(session)) {
    const bool isRight = !contains(played.missed, card.word);
    noteAttempt(session, *list_,
                {.word = list_->at(card.word).text,
                 .tryNumber = card.isSecondTry ? 2 : 1,
                 .isRight = isRight,
                 .typed = played.typed,
                 .level = played.level});
    if (!isRight && !card.isSecondTry && session.settings.retry) retryLater(session.deck, card.word);
  }
  return {played.outcome};
}

Outcome Referee::fromSummary(Move move) {
  if (move == Move::Again) {
    beginPass();
  } else if (move == Move::Practise && !session_->tally.missed.empty()) {
    beginPass(std::exchange(session_->tally.missed, {}));
  } else if (move == Move::Resume && hasMoreToPlay(*session_, *list_)) {
    session_->isFinished = false;
  } else {
    return Outcome::NotNow;
  }
  return Outcome::Done;
}

Outcome Referee::next() {
  if (!hasMoreToPlay(*session_, *list_)) return finish();
  dealRound();
  return Outcome::Done;
}

Outcome Referee::finish() {
  session_->isFinished = true;
  return Outcome::Done;
}

}  // namespace unsolved
