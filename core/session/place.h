// A place is a bookmark: a match in few enough characters for an LMS to keep, so that it can go on at another computer.
//
// It is a few numbers, a character for each word in the deck's order up to the last one tried, and a checksum. It
// keeps the attempt number and each first try's verdict, prompt and kind of help, and which missed words are still to
// come back. It drops typed text, a half-played round and practice, and gives every attempt the day of the latest.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/session/match.h"

namespace unsolved {

/// SCORM 1.2's limit on suspend_data.
inline constexpr std::size_t maxPlaceCharacters = 4096;

/// A place covers only this many words, from the start of the order. Any later ones are asked again.
inline constexpr std::size_t maxWordsInPlace = 3900;

/// Letters, digits and `-_.~` only. An endless game has no order to keep a place in, and starts afresh from its place.
std::string placeOf(const Match& match, const Lexicon& words);

/// Fails with BadSave if the place is damaged, or is of another list or game, and otherwise as startMatch does.
Result<Match> resumePlace(std::string_view text, const Lexicon& words, const MatchSettings& settings, Seed seed);

}  // namespace unsolved
