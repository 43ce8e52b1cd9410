// Code points in and out of UTF-8. The standard library has no such call, and the Wasm build has no ICU to lend one.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace unsolved::utf8 {

struct CodePoint {
  char32_t value;
  std::size_t bytes;
  bool valid;  ///< If not, it stands for one stray byte.
};

/// The code point that a non-empty text starts with.
CodePoint first(std::string_view text);

bool isValid(std::string_view text);

std::string encode(char32_t codePoint);

}  // namespace unsolved::utf8
