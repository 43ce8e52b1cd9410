// Which game is played, and by what rules.
#pragma once

#include <cstdint>

namespace unsolved {

namespace hangman {
inline constexpr int defaultWrongGuesses = 7;
inline constexpr int maxWrongGuesses = 12;
}  // namespace hangman

enum class Style : std::uint8_t {
  Classic,  ///< One to three words, of which every letter may be struck out.
  OneWord,  ///< One word, of which at most half is struck out.
};

enum class Game : std::uint8_t { Hangman, Scramble };
inline constexpr Game lastGame = Game::Scramble;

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

  bool operator==(const Settings&) const = default;
};

}  // namespace unsolved
