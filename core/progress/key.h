// The name under which a word is remembered, whatever list it is in.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.h"

namespace unsolved::progress {

/// For each word its language without region or script, a colon, and its text in small letters: `en:polar bear`.
/// A word that no list would take has an empty key. Keys are stored, so their form must never change.
Result<std::vector<std::string>> keysOf(const std::vector<std::string>& words, std::string_view languageTag);

std::string_view languageOf(std::string_view key);

}  // namespace unsolved::progress
