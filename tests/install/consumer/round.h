// A shared library with the engine inside.
#pragma once

#include <string>

/// Plays Hangman in Spanish, a guess for each byte, and gives the board after each on a line of its own.
std::string playRound(const std::string& word, const std::string& guesses);
