// All that a screen needs to draw a session, and not the answer until the round is over.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/game/view.h"
#include "core/session/session.h"

namespace unsolved {

View viewOf(const Session& session, const WordList& list, LetterCase letterCase = LetterCase::AsWritten);

/// The words of the round, for a spoken spelling prompt. They give it away, so no view holds them.
std::vector<std::string> wordsInPlay(const Session& session, const WordList& list);

}  // namespace unsolved
