// Reading lines as people's editors write them, and never more of one than a list may hold.
#pragma once

#include <istream>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace unsolved {

/// Input that the program cannot go on from. Its text is for the user.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The next line without its Windows line end or byte-order mark, or nothing at the end of input.
/// Throws a Refusal as soon as the line outgrows maxListBytes.
std::optional<std::string> readLine(std::istream& input);

/// Prompts, and reads a line of standard input. What is written next starts on a new line.
std::optional<std::string> promptLine(std::string_view prompt);

}  // namespace unsolved
