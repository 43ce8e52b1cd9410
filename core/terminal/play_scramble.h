// Scramble on standard input and output.
#pragma once

#include <functional>

#include "core/scramble/challenge.h"

namespace unsolved {

/// Gives the next puzzle for a level.
using Dealer = std::function<Challenge(int level)>;

/// Deals Classic puzzles for ever. The list must outlive it.
Dealer randomDealer(const WordList& list, Seed seed);

/// Shows the list, then plays until `quit` or the end of input.
void playScramble(const WordList& list, const Dealer& dealer);

}  // namespace unsolved
