#include "core/text/utf8.h"

#include <array>
#include <bit>

namespace unsolved::utf8 {
namespace {

/// The smallest code point that needs 0, 1, 2 or 3 continuation bytes.
constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};

}  // namespace

CodePoint first(std::string_view text) {
  constexpr CodePoint stray{.value = 0xFFFD, .bytes = 1, .valid = false};
  const auto lead = static_cast<unsigned char>(text.at(0));
  if (lead < 0x80) return {.value = lead, .bytes = 1, .valid = true};

  const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
  if (bytes < 2 || bytes > 4 || bytes > text.size()) return stray;
  char32_t value = lead & (0x7FU >> bytes);
  for (const char byte : text.substr(1, bytes - 1)) {
    const auto continuation = static_cast<unsigned char>(byte);
    if ((continuation & 0xC0U) != 0x80) return stray;
    value = (value << 6U) | (continuation & 0x3FU);
  }
  const bool surrogate = value >= 0xD800 && value <= 0xDFFF;
  if (value < smallest.at(bytes - 1) || value > 0x10FFFF || surrogate) return stray;
  return {.value = value, .bytes = bytes, .valid = true};
}

bool isValid(std::string_view text) {
  while (!text.empty()) {
    const CodePoint next = first(text);
    if (!next.valid) return false;
    text.remove_prefix(next.bytes);
  }
  return true;
}

std::string encode(char32_t codePoint) {
  unsigned continuations = 3;
  while (codePoint < smallest.at(continuations)) --continuations;
  const unsigned lead = continuations == 0 ? 0 : 0xFF80U >> continuations;
  std::string text(1, static_cast<char>(lead | (codePoint >> (6 * continuations))));
  while (continuations-- > 0) text += static_cast<char>(0x80U | ((codePoint >> (6 * continuations)) & 0x3FU));
  return text;
}

}  // namespace unsolved::utf8
