// What the terminal program tells the engine about a language. The page has CLDR's alphabets instead.
#pragma once

#include "core/words/word_list.h"

namespace unsolved {

/// A letter of each script that the language is written in. With no screen keys to draw, that is alphabet enough.
LanguageData languageDataOf(const Language& language);

}  // namespace unsolved
