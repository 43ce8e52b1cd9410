// Plays Hangman and Scramble on the words of its input, and prints the milliseconds that a move and a new puzzle take.
// engine.ts makes the same moves from JavaScript.
#include <algorithm>
#include <chrono>
#include <iostream>

#include "core/session/match.h"

using namespace unsolved;

namespace {

constexpr Seed seeds = 500;

double millisecondsEach(auto work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count() / (2 * seeds);
}

std::string answerOf(const Match& match, const Lexicon& words) {
  std::string answer;
  for (const std::string& word : wordsInPlay(match, words)) answer += word + ' ';
  return answer;
}

struct Table {
  Match hangman;
  Match scramble;
  std::string letter;
  std::string answer;
};

std::vector<Table> deal(const Lexicon& words) {
  std::vector<Table> tables;
  for (Seed seed = 0; seed < seeds; ++seed) {
    const auto start = [&](Game game) {
      return *startMatch(words, {.game = game, .source = Source::Typed, .startLevel = 2}, seed);
    };
    const Match scramble = start(Game::Scramble);
    tables.push_back({.hangman = start(Game::Hangman),
                      .scramble = scramble,
                      .letter = {static_cast<char>('a' + (seed % 26))},
                      .answer = answerOf(scramble, words)});
  }
  return tables;
}

}  // namespace

int main() {
  Lexicon words({}, Accents::Ignored,
                {.letters = "abcdefghijklmnopqrstuvwxyz", .spareLetters = "", .rudeWords = {"poo"}});
  for (std::string word; std::cin >> word;) {
    if (!words.add(word)) return 1;
  }

  std::size_t tiles = 0;  // Printed, so that no compiler can drop the work.
  const auto playAndLook = [&](Match& match, Move move, std::string_view text = {}) {
    play(match, words, move, text);
    tiles += viewOf(match, words).tiles.size();
  };
  // The best of several batches, since a busy machine can only add time.
  double move = 1e9;
  double puzzle = 1e9;
  for (int batch = 0; batch < 15; ++batch) {
    std::vector<Table> tables = deal(words);
    const auto moves = [&] {
      for (Table& table : tables) {
        playAndLook(table.hangman, Move::Guess, table.letter);
        playAndLook(table.scramble, Move::Answer, table.answer);
      }
    };
    const auto puzzles = [&] {
      for (Table& table : tables) {
        playAndLook(table.hangman, Move::Next);
        playAndLook(table.scramble, Move::Next);
      }
    };
    move = std::min(move, millisecondsEach(moves));
    for (Table& table : tables) playAndLook(table.hangman, Move::Solve, answerOf(table.hangman, words));
    puzzle = std::min(puzzle, millisecondsEach(puzzles));
  }
  std::cout << move << ' ' << puzzle << ' ' << tiles << '\n';
}
