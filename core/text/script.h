// Which way of writing a letter belongs to.
#pragma once

#include "core/text/alphabet.h"

namespace unsolved {

/// Equal for letters of one script. Kana count with Han, since Japanese mixes them.
char32_t scriptOf(const Character& letter);

/// Whether its script puts no space between words or, as Korean does, between a word and its particles.
bool joinsWords(const Character& letter);

/// Whether it is a Hangul consonant or vowel outside a syllable, as a Korean keyboard gives while one is half typed.
bool isLoneJamo(const Character& letter);

}  // namespace unsolved
