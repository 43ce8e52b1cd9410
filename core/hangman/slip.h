// Letters that come from a slip of the keyboard, and so cost nothing.
#pragma once

#include <optional>

#include "core/base/turn.h"
#include "core/text/script.h"
#include "core/words/word_list.h"

namespace unsolved::hangman {

/// OtherScript or LoneJamo, or nothing if the letter is a real guess at an entry of this list.
inline std::optional<Outcome> slipOf(const Character& letter, const WordList& list) {
  if (list.uses(letter)) return std::nullopt;
  if (!list.usesScriptOf(letter)) return Outcome::OtherScript;
  return isLoneJamo(letter) ? std::optional(Outcome::LoneJamo) : std::nullopt;
}

}  // namespace unsolved::hangman
