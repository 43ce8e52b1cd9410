// Prints a round.
#include <iostream>

#include "round.h"

int main() { std::cout << playRound("león", "oxlen"); }
