#include "core/daily/puzzle.h"

#include <algorithm>
#include <array>

#include "core/words/drawn.h"

namespace unsolved::daily {
namespace {

using enum Game;

constexpr std::array<Game, wordsInDaily> games{Hangman, Scramble, Hangman, Scramble, Hangman};
constexpr std::size_t shortestWord = 4;

std::vector<WordIndex> wordsFor(std::size_t place, const WordList& list) {
  constexpr std::size_t longest = shortestWord + wordsInDaily - 1;
  std::vector<WordIndex> words;
  for (WordIndex word = 0; word < list.size(); ++word) {
    if (std::min<std::size_t>(list.at(word).length, longest) == shortestWord + place) words.push_back(word);
  }
  return words;
}

}  // namespace

Result<std::vector<Round>> puzzleOf(Day day, const WordList& list) {
  std::vector<Round> rounds(wordsInDaily);
  Random random(static_cast<Seed>(day));
  for (Seed place = 0; place < wordsInDaily; ++place) {
    const std::vector<WordIndex> words = wordsFor(place, list);
    if (words.size() < daysBeforeRepeat) return Error::EmptyList;
    const auto cycle = static_cast<Day>(words.size());
    const auto position = static_cast<std::uint32_t>(((day % cycle) + cycle) % cycle);  // A day may be negative.
    const WordIndex word = words.at(shuffledAt(place, position, words.size()));
    rounds.at(place) = {.game = games.at(place), .word = word, .seed = random()};
  }
  return rounds;
}

}  // namespace unsolved::daily
