// Going through a list in either game: round after round, to a summary.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.h"
#include "core/base/turn.h"
#include "core/hangman/round.h"
#include "core/scramble/round.h"
#include "core/session/teams.h"
#include "core/words/deck.h"

namespace unsolved {

enum class Game : std::uint8_t { Hangman, Scramble };

struct Settings {
  Game game = Game::Hangman;
  int wrongGuesses = hangman::defaultWrongGuesses;
  bool hints = true;
  Style style = Style::Classic;
  int startLevel = 0;    ///< Lowered if the list's puzzles are too short for it.
  bool endless = false;  ///< Whether play goes on when the list is used up.
  bool retry = true;     ///< Whether a missed word comes back, once.
  int teams = 0;         ///< None, or minTeams to maxTeams.

  bool operator==(const Settings&) const = default;
};

/// How this pass through the list has gone. It counts words, and a second try changes neither `right` nor `missed`.
struct Tally {
  int words = 0;  ///< In the whole pass.
  int right = 0;
  std::vector<WordIndex> missed{};
  int hints = 0;
  int bestLevel = 0;

  bool operator==(const Tally&) const = default;
};

struct Session {
  Settings settings;
  Seed seed = 0;  ///< For the next thing that needs chance.
  Deck deck{};
  int round = 0;  ///< Counts from 1.
  bool isFinished = false;
  Tally tally{};
  Teams teams{};
  std::vector<std::string> keys{};
  Card card{};  ///< The word in play in Hangman.
  hangman::Round hangman{};
  scramble::Round scramble{};

  bool operator==(const Session&) const = default;
};

enum class Move : std::uint8_t {
  Guess,  ///< Hangman, with a letter.
  Solve,  ///< Hangman, with the whole phrase.
  Hint,
  Answer,  ///< Scramble, with the words.
  Skip,
  Shuffle,
  Pass,      ///< The team gives up its turn, or runs out of time.
  Next,      ///< On from a round that is over, to another or to the summary.
  Quit,      ///< To the summary at once.
  Resume,    ///< From the summary, back to a pass that was quit early.
  Again,     ///< From the summary, through the whole list once more at the level reached.
  Practise,  ///< From the summary, through the missed words.
  Undo,      ///< Takes back a move of a team game. A Session by itself keeps no earlier moves.
};

bool isValid(const Settings& settings);

Result<Session> startSession(const WordList& list, const Settings& settings, Seed seed);

Turn<Session> play(Session session, const WordList& list, Move move, std::string_view text = {});

/// Applies other wrong guesses, hints or style without losing the tally. A Hangman round that has begun keeps its own
/// allowance; a puzzle of the other style goes back into the deck. The game and the teams cannot change.
Result<Session> adjust(Session session, const WordList& list, const Settings& settings);

Status status(const Session& session);

/// Whether a round is in play or another can be dealt.
bool hasMoreToPlay(const Session& session, const WordList& list);

/// The words in play.
Hand handOf(const Session& session);

}  // namespace unsolved
