#include "core/session/session.h"

#include <utility>

#include "core/game/checks.h"
#include "core/session/games.h"
#include "core/session/referee.h"

namespace unsolved {

bool isValid(const Settings& settings) {
  return settings.game <= lastGame && settings.style <= Style::OneWord && settings.wrongGuesses >= 1 &&
         settings.wrongGuesses <= hangman::maxWrongGuesses && settings.startLevel >= 0 &&
         isBetween(settings.setSize, 0, highestCount) && settings.wordLimit >= 0 &&
         settings.prompt <= Prompt::Automatic &&
         (settings.teams == 0 || (settings.teams >= minTeams && settings.teams <= maxTeams));
}

Result<Session> startSession(const WordList& list, const Settings& settings, Seed seed) {
  if (list.size() == 0) return Error::EmptyList;
  if (!isValid(settings)) return Error::BadSettings;
  Session session{.settings = settings, .seed = seed};
  withGame(session, [&](auto game, auto& round) { game.begin(round, contextOf(session, list)); });
  Referee(session, list).beginPass();
  return session;
}

Turn<Session> play(Session session, const WordList& list, Move move, std::string_view text) {
  const Outcome outcome = Referee(session, list).apply(move, text).outcome;
  return {std::move(session), outcome};
}

Result<Session> adjust(Session session, const WordList& list, const Settings& settings) {
  if (!Referee(session, list).adjust(settings)) return Error::BadSettings;
  return session;
}

Status status(const Session& session) {
  if (!session.hasRound) return Status::Won;
  return withGame(session, [](auto game, const auto& round) { return game.status(round); });
}

bool hasMoreToPlay(const Session& session, const WordList& list) {
  return status(session) == Status::Playing || cardsLeft(session.deck, list.size()) > 0;
}

Hand handOf(const Session& session) {
  if (!session.hasRound) return {};
  return withGame(session, [&](auto game, const auto& round) { return game.hand(round, session.card); });
}

}  // namespace unsolved
