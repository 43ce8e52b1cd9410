// Clearing the screen, so that the guesser cannot read the phrase. Include this header last.
#pragma once

#include <unistd.h>

#include <iostream>

namespace unsolved {

/// @brief Writes `ESC c` and a newline. On a terminal it erases the scrollback too.
/// @param None.
/// @return Nothing.
inline void clearScreen() {
  std::cout << "\033c";
  if (isatty(STDOUT_FILENO) != 0) std::cout << "\033[3J";
  std::cout << '\n';
}

}  // namespace unsolved
