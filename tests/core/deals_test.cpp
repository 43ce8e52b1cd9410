// A link holds a seed, so a seed must deal the same puzzles in every release.
#include "tests/core/deals.h"

#include <doctest.h>

namespace unsolved::test {
namespace {

// std::shuffle differs between standard libraries. So these numbers, which
// release 1 gave, hold for the Wasm build alone.
TEST_CASE("every seed deals what it dealt in release 1") {
  CHECK(digestOfDeals(Game::Hangman, Style::Classic) == 3401328157U);
  CHECK(digestOfDeals(Game::Scramble, Style::Classic) == 1189023716U);
  CHECK(digestOfDeals(Game::Scramble, Style::OneWord) == 4268531730U);
}

}  // namespace
}  // namespace unsolved::test
