// Keeping a saved round when its words are now cut into other letters: by another ICU, or by a list's named letters.
#pragma once

#include "core/session/session.h"

namespace unsolved {

/// Makes the round of a consistent pass fit the list, with the same words and misses. False if it must be dealt again.
[[nodiscard]] bool fitRound(Session& session, const WordList& list);

}  // namespace unsolved
