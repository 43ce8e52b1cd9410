// What a screen draws, in any game.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/base/turn.h"
#include "core/game/attempt.h"
#include "core/game/level.h"

namespace unsolved {

enum class LetterCase : std::uint8_t { AsWritten, Capitals, Small };

struct TileView {
  enum class Kind : std::uint8_t {
    Letter,
    Hidden,
    Missed,  ///< Still hidden when the round was lost.
    Struck,
    Space,
    Sign,  ///< Shown from the start.
  };
  std::string text;
  Kind kind;
  bool isRightToLeft = false;  ///< Of a letter, even a hidden one: it must lie where it will be read.
};

struct KeyView {
  enum class State : std::uint8_t { Unused, Right, Wrong };
  std::string letter;
  State state;
};

struct WordView {
  std::string text;
  std::string clue;
  bool isRight;
};

struct TeamView {
  int score;
  int place;
  bool hasTurn;
};

/// How an answer, or one place in it, differs from the right spelling.
enum class Mistake : std::uint8_t {
  None,
  Swapped,  ///< Two neighbours.
  Missing,
  Extra,
  Wrong,
  Accent,
  Several,  ///< Only of a whole answer.
};

/// One place of the right spelling, and what the player wrote there.
struct CorrectionColumn {
  std::string right;  ///< Empty if the mistake is Extra.
  std::string typed;  ///< Empty if it is Missing, or if the place holds a sign that does not count.
  Mistake mistake;
};

struct View {
  Status status = Status::Playing;
  bool isFinished = false;  ///< Time for the summary.
  bool canResume = false;   ///< True if the player pressed Finish with words still to play.
  bool isLastRound = false;
  int round = 0;
  bool isSecondTry = false;  ///< A word in play was missed before.

  std::vector<TileView> tiles;
  std::vector<KeyView> keys;
  std::vector<std::string> clues;  ///< One for each word in play, even an empty one, with gaps for those words.
  std::vector<WordView> answer;    ///< Empty until the round is over.

  // Hangman
  std::vector<KeyView> tried;
  int wrongGuessesAllowed = 0;
  int wrongGuessesLeft = 0;
  bool canHint = false;

  // Scramble
  std::vector<TileView> answerTiles;  ///< `answer` as tiles, with those of a missed word marked.
  Level level;
  int highestLevel = 0;  ///< Zero if the level cannot move.

  // The set so far, or the pass if it has no sets. In a test, what tells of a verdict is zero until the summary.
  int words = 0;  ///< Zero if it is endless.
  int right = 0;
  int missed = 0;
  std::vector<WordView> missedWords;  ///< Empty until the summary, since one of them may be in play again.
  int hints = 0;
  int bestLevel = 0;
  std::vector<TeamView> teams;
  int wordNumber = 0;      ///< The 3 of "Word 3 of 10". For a puzzle of several new words, that of the first.
  int wordsInNextSet = 0;  ///< At the summary of a set that was played to its end: how many Move::More brings.
  bool isTest = false;

  // Spell. `tiles` holds the word while it canCover and once the round is over, and is otherwise empty.
  Prompt prompt = Prompt::None;
  bool lacksVoice = false;  ///< The player must be told that the word could not be spoken.
  bool canCover = false;
  std::string sentence{};  ///< With a gap while it is part of the prompt, and whole once the round is over.
  std::vector<CorrectionColumn> correction{};  ///< After a wrong answer. `answerTiles` has a tile for each column.
  Mistake mistake = Mistake::None;
  bool mustCopy = false;  ///< The right spelling should be copied, with Move::Answer, before Move::Next.
};

}  // namespace unsolved
