// What the fuzzer's targets share: its bytes read as choices and texts, and a check that ends the run.
#pragma once

#include <cstddef>
#include <memory>
#include <source_location>
#include <string>
#include <string_view>

#include "core/words/word_list.h"

namespace unsolved::fuzz {

class Input {
 public:
  explicit Input(std::string_view bytes) : rest_(bytes) {}

  [[nodiscard]] bool isSpent() const { return rest_.empty(); }

  /// From 0 to `bound` - 1, and at most 255. Taken from the end, so that a longer text does not shift it.
  std::size_t below(std::size_t bound);
  int between(int least, int most);
  bool flag() { return below(2) == 1; }
  Seed seed() { return static_cast<Seed>(below(256)); }

  /// Up to the next line feed. Most stray bytes stand for an awkward character, which chance would seldom spell.
  std::string text();

  Language language();
  std::unique_ptr<WordList> emptyList();

  /// Up to six entries, and at least one.
  std::unique_ptr<WordList> list();

 private:
  std::string_view rest_;
};

void require(bool holds, std::source_location where = std::source_location::current());

void languageTags(Input& input);
void phrases(Input& input);
void lists(Input& input);
void puzzles(Input& input);
void spellings(Input& input);
void worksheets(Input& input);
void sessions(Input& input);
void saves(Input& input);
void matches(Input& input);

}  // namespace unsolved::fuzz
