// When two names are one pupil, and who on a class list is not among the pupils.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text/alphabet.h"

namespace unsolved::results {

/// Equal for texts that differ only in case, in the shape of an apostrophe, or in extra spaces.
std::string wordKey(std::string_view text, const Alphabet& alphabet);

/// Equal for names that differ only in case, spacing or punctuation, and empty for no name at all. A last initial stays
/// apart, so that `Ann A` is not `Anna`.
std::string nameKey(std::string_view name, const Alphabet& alphabet);

/// Which of two ways to write one name is shown: `Ana` rather than `ANA` or `ana`.
bool isBetterWritten(std::string_view name, std::string_view other, const Alphabet& alphabet);

/// The places in `classList` that none of `names` stands for. The order of a name's words does not matter. Part of a
/// name, such as `Sam` or `Sam L`, stands for `Sam Lee` only if it fits nobody else on the list.
std::vector<int> missingFrom(const std::vector<std::string>& classList, const std::vector<std::string>& names,
                             const Alphabet& alphabet);

}  // namespace unsolved::results
