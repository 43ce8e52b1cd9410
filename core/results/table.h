// A class's reports for one game of one handout, added up. The order in which they arrived never matters.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/results/report.h"
#include "core/text/language.h"

namespace unsolved::results {

inline constexpr int mostHardWords = 10;
inline constexpr int mostMisspellings = 3;

enum class Counted : std::uint8_t { First, Latest, Best };

/// What the teacher has chosen.
struct Choices {
  Counted counted = Counted::First;
  /// Pairs of a report's id and the name to file it under. This parts two pupils of one name.
  std::vector<std::string> filings{};
  /// Pairs of a name and the name that it is merged into. They apply after the filings, one after another.
  std::vector<std::string> merges{};
  std::vector<std::string> classList{};
};

struct Pupil {
  std::string_view name;       ///< Empty if none was given. Each such report is a pupil of its own.
  std::vector<int> reports{};  ///< Places among the reports, in order of id.
  int counted = 0;             ///< The place of the one that counts.
  int right = 0;               ///< In that report.
  bool mayBeTwo = false;       ///< Two reports have the same attempt number, as those of two pupils would.
  std::vector<int> columns{};  ///< For each answer of that report, its word's place in the table, or -1 for a repeat.
};

struct Misspelling {
  std::string_view typed;
  int count = 0;
};

struct Word {
  std::string_view text;
  int asked = 0;
  int right = 0;
  std::vector<Misspelling> misspellings{};  ///< The commonest first, and at most mostMisspellings.
};

struct Table {
  std::vector<Pupil> pupils;  ///< In order of their reports' ids, which says nothing about who they are.
  std::vector<Word> words;    ///< The hardest first: by the share of pupils who missed it, then by their number.
  int hardWords = 0;          ///< How many of the first words to practise: all that were missed, up to mostHardWords.
  std::vector<int> missing;   ///< Places in the class list.
};

/// The table's text is a view of that in `reports` and `choices`.
Table tabulate(const std::vector<Report>& reports, const Choices& choices, const Language& language);

}  // namespace unsolved::results
