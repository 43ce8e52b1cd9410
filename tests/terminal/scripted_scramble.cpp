// The terminal's Scramble with puzzles from the command line, each as LEVEL:WORDS:TILES, in place of random ones.
#include <deque>
#include <iostream>
#include <span>
#include <stdexcept>

#include "core/terminal/play_scramble.h"
#include "core/terminal/word_input.h"

int main(int argc, char** argv) try {
  using namespace unsolved;
  const std::span arguments(argv, static_cast<std::size_t>(argc));
  std::deque<std::string> script(std::next(arguments.begin()), arguments.end());
  WordList list;
  const auto dealer = [&](int level) -> Challenge {
    const std::string puzzle = script.at(0);
    script.pop_front();
    if (std::stoi(puzzle) != level) throw std::logic_error(puzzle + " came at level " + std::to_string(level));
    // An answer is judged by the tiles and the number of words, so it does not matter which the hand holds.
    return {.tiles = *splitTiles(puzzle.substr(puzzle.rfind(':') + 1), list.alphabet()),
            .hand = Hand(std::stoul(puzzle.substr(puzzle.find(':') + 1)))};
  };
  if (askForWords(list)) playScramble(list, dealer);
  return script.empty() ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
