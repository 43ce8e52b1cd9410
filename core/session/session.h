// Going through a list in any game: round after round, to a summary.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.h"
#include "core/base/turn.h"
#include "core/game/attempt.h"
#include "core/game/move.h"
#include "core/game/settings.h"
#include "core/hangman/round.h"
#include "core/scramble/round.h"
#include "core/session/teams.h"
#include "core/spell/round.h"
#include "core/words/deck.h"

namespace unsolved {

/// How this pass through the list has gone. It counts first tries, or every try in an endless game.
struct Tally {
  int words = 0;  ///< In the whole pass.
  int right = 0;
  std::vector<WordIndex> missed{};  ///< Each word once.
  int hints = 0;
  int bestLevel = 0;
  int misses = 0;
  std::vector<std::string> missedUnlisted{};  ///< Missed words that an edit has since taken off the list.

  bool operator==(const Tally&) const = default;
};

struct Session {
  Settings settings;
  Seed seed = 0;  ///< For the next thing that needs chance.
  Deck deck{};
  int round = 0;  ///< Counts from 1.
  bool isFinished = false;
  Tally tally{};  ///< Derived: `carried`, plus `record`, plus `roundHints`.
  Teams teams{};
  std::vector<std::string> keys{};
  Card card{};  ///< The word in play, in a game of one word a round.
  hangman::Round hangman{};
  scramble::Round scramble{};
  std::vector<Attempt> record{};  ///< The attempts of this pass, oldest first.
  /// What `record` does not hold: play before a version 1 save, the oldest attempts of an endless game, the hints of a
  /// round that was dealt again, and the level that the pass began at.
  Tally carried{};
  int roundHints = 0;                  ///< Taken in the round in play.
  Accents accents = Accents::Ignored;  ///< The rule that the round was dealt under.
  bool isPractice = false;             ///< The pass covers only missed words.
  bool hasRound = true;       ///< False if an edit took the last round's word off the list, and none was left to deal.
  bool sawList = false;       ///< During the round in play.
  bool askedForClue = false;  ///< During the round in play.
  Day roundDay = 0;           ///< When the round was dealt.
  bool isFirstSet = true;
  std::uint32_t setStart = 0;  ///< Where in `record` this set begins.
  spell::Round spell{};

  bool operator==(const Session&) const = default;
};

bool isValid(const Settings& settings);

Result<Session> startSession(const WordList& list, const Settings& settings, Seed seed);

Turn<Session> play(Session session, const WordList& list, Move move, std::string_view text = {});

/// Applies other settings without losing the tally. A Hangman round that has begun keeps its own allowance; a puzzle of
/// the other style goes back into the deck, unless the session defersStyle. The game and the teams cannot change, and
/// `endless`, `retry`, `isTest` and `likeTurns` stay as they were.
Result<Session> adjust(Session session, const WordList& list, const Settings& settings);

Status status(const Session& session);

/// Whether a round is in play or another can be dealt, in this set.
bool hasMoreToPlay(const Session& session, const WordList& list);

/// The words in play.
Hand handOf(const Session& session);

}  // namespace unsolved
