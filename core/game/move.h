// All that a player can do, in any game.
#pragma once

#include <cstdint>

namespace unsolved {

enum class Move : std::uint8_t {
  Guess,  ///< Hangman, with a letter.
  Solve,  ///< Hangman, with the whole phrase.
  Hint,
  Answer,  ///< Scramble, with the words. Spell, with the word, and after a miss with its copy.
  Skip,
  Shuffle,
  Pass,      ///< The team gives up its turn, or runs out of time.
  Next,      ///< On from a round that is over, to another or to the summary.
  Quit,      ///< To the summary at once.
  Resume,    ///< From the summary, back to a pass that was quit early.
  Again,     ///< From the summary, through the whole list once more at the level reached.
  Practise,  ///< From the summary, through the missed words.
  Undo,      ///< Takes back a move of a team game. A Session by itself keeps no earlier moves.
  More,      ///< From the summary of a set, on to the next set.
  ShowList,  ///< Says that the player has opened the list, which is help with the round in play.
  ShowClue,  ///< Asks for a clue that is kept back as help. It counts as a hint.
  Cover,     ///< Spell: hides the word that the player has looked at.
};

}  // namespace unsolved
