#include "core/session/consistency.h"

#include <algorithm>

#include "core/game/checks.h"
#include "core/session/games.h"
#include "core/session/session_archive.h"

namespace unsolved {
namespace {

bool isCount(int value) { return isBetween(value, 0, highestCount); }

bool isSound(const Tally& tally, const WordList& list) {
  return isCount(tally.words) && isCount(tally.right) && isCount(tally.misses) && isCount(tally.hints) &&
         isCount(tally.bestLevel) && areListed(tally.missed, list);
}

bool isSound(const Deck& deck, const WordList& list) {
  const auto isCardSound = [&](const Card& card) { return card.word < list.size() && isCount(card.wait); };
  return deck.position <= list.size() && deck.skipped.size() <= list.size() - deck.position &&
         std::ranges::all_of(deck.queue, isCardSound);
}

bool isAttemptSound(const Attempt& attempt) {
  return attempt.tryNumber >= 1 && isCount(attempt.hints) && isCount(attempt.level) &&
         attempt.prompt < Prompt::Automatic;
}

}  // namespace

bool isPassConsistent(const Session& session, const WordList& list) {
  const auto& [scores, turn] = session.teams;
  const bool areTeamsSound = std::ssize(scores) == session.settings.teams && (turn == 0 || turn < scores.size()) &&
                             std::ranges::all_of(scores, isCount);
  return isValid(session.settings) && session.accents <= Accents::Count && isSound(session.deck, list) &&
         isCount(session.round) && isCount(session.roundHints) && isSound(session.tally, list) &&
         isSound(session.carried, list) && std::ranges::all_of(session.record, isAttemptSound) && areTeamsSound &&
         session.setStart <= session.record.size();
}

bool isConsistent(const Session& session, const WordList& list) {
  return isPassConsistent(session, list) && session.hasRound &&
         withGame(session, [&](auto game, const auto& round) { return game.check(round, contextOf(session, list)); });
}

}  // namespace unsolved
