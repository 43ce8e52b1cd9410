// All that the core asks of Unicode. The platform answers: ICU natively, Intl in a browser.
// Text is valid UTF-8. A call may be slow, so only this folder makes them, and Alphabet keeps the answers.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace unsolved::unicode {

enum class Strength : std::uint8_t {
  Letters,  ///< Primary differences only.
  Accents,  ///< Secondary differences too.
};

/// The text's grapheme clusters, in order.
std::vector<std::string> segment(const std::string& text);

/// A regular-expression character class, such as `[\p{Nd}]`, written so that ICU and JavaScript read it alike.
using CharacterClass = const char*;

/// Whether any code point of the text is in the class.
bool hasAny(const std::string& text, CharacterClass characterClass);

/// The text in NFC.
std::string compose(const std::string& text);

/// The text in NFKD, which parts a ligature into its letters and a letter from its marks.
std::string decompose(const std::string& text);

std::string toLower(const std::string& text, const std::string& language);
std::string toUpper(const std::string& text, const std::string& language);

bool canCollate(const std::string& language);

/// Negative, zero or positive, by the collation of a language that canCollate.
int compare(const std::string& a, const std::string& b, const std::string& language, Strength strength);

}  // namespace unsolved::unicode
