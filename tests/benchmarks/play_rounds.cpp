// Plays rounds of both games on a prepared list, and prints the nanoseconds that a move and a new puzzle take.
#include <algorithm>
#include <chrono>
#include <iostream>

#include "core/session/view.h"

using namespace unsolved;

namespace {

void fill(WordList& list, std::size_t size) {
  Random random(1);
  while (list.size() < size) {
    std::string word(4 + random.below(6), ' ');
    for (char& letter : word) letter = static_cast<char>('a' + random.below(26));
    if (!list.add(word, "A clue of the usual length")) continue;
  }
}

/// The best of several batches, since a busy machine can only add time.
double nanosecondsEach(auto step) {
  constexpr int batches = 15;
  constexpr int steps = 4000;
  std::chrono::duration<double, std::nano> best(1e18);
  for (int batch = 0; batch < batches; ++batch) {
    const auto start = std::chrono::steady_clock::now();
    for (int count = 0; count < steps; ++count) step(count);
    best = std::min<decltype(best)>(best, std::chrono::steady_clock::now() - start);
  }
  return best.count() / steps;
}

}  // namespace

int main() {
  WordList list({}, Accents::Ignored, {.letters = "abcdefghijklmnopqrstuvwxyz", .spareLetters = "", .rudeWords = {}});
  fill(list, 10'000);
  const Session hangman = *startSession(list, {.game = Game::Hangman}, 1);
  const Session scramble = *startSession(list, {.game = Game::Scramble, .startLevel = 2}, 1);
  std::string answer;
  for (const std::string& word : wordsInPlay(scramble, list)) answer += word + ' ';

  std::size_t tiles = 0;  // Printed, so that no compiler can drop the work.
  const auto look = [&](const Session& session) { tiles += viewOf(session, list).tiles.size(); };
  const double move = nanosecondsEach([&](int count) {
    look(play(hangman, list, Move::Guess, std::string(1, static_cast<char>('a' + (count % 26)))).state);
    look(play(scramble, list, Move::Answer, answer).state);
  });
  const double puzzle = nanosecondsEach([&](int count) {
    look(*startSession(list, hangman.settings, static_cast<Seed>(count)));
    look(*startSession(list, scramble.settings, static_cast<Seed>(count)));
  });
  std::cout << move / 2 << ' ' << puzzle / 2 << ' ' << tiles << '\n';
}
