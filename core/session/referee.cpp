#include "core/session/referee.h"

#include <algorithm>
#include <utility>

#include "core/base/contains.h"
#include "core/session/games.h"
#include "core/session/record.h"
#include "core/session/sets.h"

namespace unsolved {

bool canPractise(const Session& session, const WordList& list) {
  // Practice may show the list, and with it the words that a test has still to ask.
  const bool isMidTest = session.settings.isTest && hasMoreToPlay(session, list);
  return session.isFinished && !isMidTest && !tallyOfSet(session, list).missed.empty();
}

MoveResult Referee::apply(Move move, std::string_view text) {
  Session& session = *session_;
  if (session.isFinished) return {fromSummary(move)};
  if (move == Move::Quit) return {finish()};
  if (status(session) != Status::Playing) return {move == Move::Next ? next() : afterRound(move, text)};
  if (move == Move::Pass && !session.teams.scores.empty()) {
    endTurn(session.teams, 0);
    return {Outcome::Done};
  }
  if (session.settings.isTest && (move == Move::Hint || move == Move::ShowList)) return {Outcome::NotNow};
  if (move == Move::ShowList) {
    session.sawList = true;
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
  session.isFinished = session.hasRound = false;
  session.round = session.roundHints = 0;
  session.isFirstSet = true;
  session.setStart = 0;
  limitDeck(session, *list_);
  dealRound();
  recount(session, *list_);
}

bool Referee::adjust(const Settings& settings) {
  Session& session = *session_;
  if (!isValid(settings) || settings.game != session.settings.game || settings.teams != session.settings.teams) {
    return false;
  }
  const Settings old = std::exchange(session.settings, settings);
  session.settings.startLevel = old.startLevel;
  session.settings.endless = old.endless;
  session.settings.retry = old.retry;
  session.settings.defersStyle = old.defersStyle;
  session.settings.isTest = old.isTest;
  session.settings.likeTurns = old.likeTurns;
  if (settings.setSize != old.setSize || settings.wordLimit != old.wordLimit) recount(session, *list_);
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
  limitDeck(*session_, *list_);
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
  session.sawList = session.askedForClue = false;
  session.roundDay = session.settings.today;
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
  // Only Right, Wrong and Hinted come before Done. The other outcomes take no turn.
  if (played.outcome >= Outcome::Done) return {played.outcome, played.mayBeMisspelt};

  endTurn(session.teams, played.points);
  if (played.outcome == Outcome::Hinted) noteHint(session);
  if (status(session) == Status::Playing) return {played.outcome};
  std::vector<Attempt> attempts = recordRound(played);
  return {.outcome = session.settings.isTest ? next() : played.outcome, .attempts = std::move(attempts)};
}

std::vector<Attempt> Referee::recordRound(const Played& played) {
  Session& session = *session_;
  const bool retries = session.settings.retry && !session.settings.isTest;
  std::vector<Attempt> attempts;
  for (const Card& card : handOf(session)) {
    const bool isRight = !contains(played.missed, card.word);
    // The record gives a round's hints to its first attempt only, so that they are counted once.
    noteAttempt(session, *list_,
                {.word = list_->at(card.word).text,
                 .tryNumber = card.isSecondTry ? 2 : 1,
                 .isRight = isRight,
                 .typed = played.typed,
                 .level = played.level,
                 .sawList = session.sawList,
                 .prompt = played.prompt,
                 .day = session.roundDay});
    attempts.push_back(session.record.back());
    if (!isRight && !card.isSecondTry && retries) retryLater(session.deck, card.word);
  }
  return attempts;
}

Outcome Referee::afterRound(Move move, std::string_view text) {
  if (!session_->hasRound) return Outcome::NotNow;
  return withGame(*session_, [&](auto game, auto& round) {
    if constexpr (requires { &decltype(game)::afterRound; }) {
      return game.afterRound(round, contextOf(*session_, *list_), move, text);
    } else {
      return Outcome::NotNow;
    }
  });
}

Outcome Referee::fromSummary(Move move) {
  Session& session = *session_;
  if (move == Move::Again) {
    beginPass();
  } else if (move == Move::Practise && canPractise(session, *list_)) {
    beginPass(tallyOfSet(session, *list_).missed);
  } else if (move == Move::Resume && hasMoreToPlay(session, *list_)) {
    session.isFinished = false;
    if (!session.hasRound) dealRound();  // Its last round went when that word was taken off the list.
  } else if (move == Move::More && wordsInNextSet(session, *list_) > 0) {
    session.isFinished = session.isFirstSet = false;
    session.setStart = static_cast<std::uint32_t>(session.record.size());
    limitDeck(session, *list_);
    dealRound();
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
