// How the player is told which word to write.
#pragma once

#include "core/game/settings.h"
#include "core/words/word_list.h"

namespace unsolved::spell {

/// The prompt that the settings ask for, if it can be given. Otherwise the first that can of Hear, Clue and Look.
Prompt promptFor(const Entry& entry, const Settings& settings, const Alphabet& alphabet);

/// Whether the player must be told that there is no voice: the teacher chose Hear, or a test has fallen back to Look.
bool mustTellOfNoVoice(Prompt prompt, const Settings& settings);

}  // namespace unsolved::spell
