// Which game is played, and by what rules.
#pragma once

#include <cstdint>

#include "core/game/attempt.h"

namespace unsolved {

namespace hangman {
inline constexpr int defaultWrongGuesses = 7;
inline constexpr int maxWrongGuesses = 12;
}  // namespace hangman

enum class Style : std::uint8_t {
  Classic,  ///< One to three words, of which every letter may be struck out.
  OneWord,  ///< One word, of which at most half is struck out.
};

enum class Game : std::uint8_t { Hangman, Scramble, Spell };
inline constexpr Game lastGame = Game::Spell;

/// The size of a set in a player's own game.
inline constexpr int wordsInSet = 10;

struct Settings {
  Game game = Game::Hangman;
  int wrongGuesses = hangman::defaultWrongGuesses;
  bool hints = true;
  Style style = Style::Classic;
  int startLevel = 0;    ///< Lowered if the list's puzzles are too short for it.
  bool endless = false;  ///< Whether play goes on when the list is used up.
  bool retry = true;     ///< Whether a missed word comes back, once.
  int teams = 0;         ///< None, or minTeams to maxTeams.
  /// Whether a new style waits for the next round. Any levels that its lower cap takes come back with the old style.
  bool defersStyle = false;
  int setSize = 0;    ///< A summary comes after this many words, and Move::More goes on. Zero for no sets.
  int wordLimit = 0;  ///< A pass covers only this many words. Zero for the whole list.
  /// Each word comes once, with no hint, and no verdict until the summary. An answer leads straight to the next word.
  bool isTest = false;
  bool strikeOuts = true;  ///< If false, Scramble stays at level 0.
  Prompt prompt = Prompt::Automatic;
  bool hasVoice = false;  ///< Whether the device can say the list's words.
  bool spellAccentsCount = true;
  Day today = 0;             ///< Rounds that are dealt from now on have this date.
  bool opensGently = false;  ///< Whether a pass's first Classic puzzle has one word, and its second at most two.
  /// Whether teams that take a round each get equal chances: puzzles of as many words, and as many turns in a pass.
  bool likeTurns = false;

  bool operator==(const Settings&) const = default;
};

}  // namespace unsolved
