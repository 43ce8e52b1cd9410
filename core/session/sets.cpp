#include "core/session/sets.h"

#include <algorithm>

#include "core/session/games.h"
#include "core/session/record.h"
#include "core/words/drawn.h"

namespace unsolved {
namespace {

bool coversList(const Session& session) { return !session.isPractice && !session.deck.isEndless; }

/// The words that have been drawn and have had no try yet.
int untried(const Session& session) {
  return firstTriesIn(session.deck.queue) + (status(session) == Status::Playing ? firstTriesIn(handOf(session)) : 0);
}

int drawnIn(const Tally& tally, const Session& session) {
  int drawn = tally.right;
  countOn(drawn, tally.misses);
  countOn(drawn, untried(session));
  return drawn;
}

/// The most words that the pass covers, or zero for the whole list. Words that would not go round the teams are left
/// out.
int wordLimitOf(const Session& session, const WordList& list) {
  const Settings& settings = session.settings;
  const bool isRoundOneTurn = withGame(session, [](auto game, const auto& /*round*/) { return game.isRoundOneTurn; });
  if (!settings.likeTurns || settings.teams == 0 || !isRoundOneTurn) return settings.wordLimit;
  auto words = static_cast<int>(list.size());
  if (settings.wordLimit > 0) words = std::min(words, settings.wordLimit);
  return words < settings.teams ? words : words - (words % settings.teams);
}

/// How many more words the pass will draw.
int undrawnInPass(const Session& session, const WordList& list) {
  const auto undrawn = static_cast<int>(undrawnCount(session.deck, list.size()));
  const int limit = wordLimitOf(session, list);
  return limit == 0 ? undrawn : std::clamp(limit - drawnIn(session.tally, session), 0, undrawn);
}

}  // namespace

int firstTriesIn(const std::vector<Card>& cards) {
  return static_cast<int>(std::ranges::count(cards, false, &Card::isSecondTry));
}

Tally tallyOfSet(const Session& session, const WordList& list) {
  Tally tally = session.isFirstSet ? session.tally : tallyFrom(session, list, session.setStart);
  tally.bestLevel = session.tally.bestLevel;
  if (session.deck.allowance != Deck::unlimited) {
    tally.words = drawnIn(tally, session);
    countOn(tally.words, static_cast<int>(session.deck.allowance));
  }
  return tally;
}

int wordsInPass(const Session& session, const WordList& list) {
  if (session.deck.isEndless) return static_cast<int>(list.size());
  int words = drawnIn(session.tally, session);
  countOn(words, undrawnInPass(session, list));
  return words;
}

void limitDeck(Session& session, const WordList& list) {
  const int size = session.settings.setSize;
  session.deck.allowance = Deck::unlimited;
  if (!coversList(session) || (size == 0 && wordLimitOf(session, list) == 0 && session.isFirstSet)) return;
  int room = undrawnInPass(session, list);
  if (size > 0) {
    // A game that was saved without sets may be past the end of one. It goes on to the end of the next.
    const int drawn = drawnIn(tallyOfSet(session, list), session);
    room = std::min(room, drawn == 0 ? size : (size - (drawn % size)) % size);
  }
  session.deck.allowance = static_cast<std::uint32_t>(room);
}

int wordsInNextSet(const Session& session, const WordList& list) {
  if (!coversList(session) || hasMoreToPlay(session, list)) return 0;
  return std::min(session.settings.setSize, undrawnInPass(session, list));
}

}  // namespace unsolved
