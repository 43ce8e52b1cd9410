// What a pupil hands in, as far as adding it up needs. All text here is a view of text that the caller keeps.
#pragma once

#include <string_view>
#include <vector>

namespace unsolved::results {

/// The first try at one word.
struct Answer {
  std::string_view word;
  bool isRight = false;
  std::string_view typed{};  ///< Empty unless something wrong was written.
};

/// One pupil's attempt at one game of a handout.
struct Report {
  std::string_view id;  ///< The same in every copy of the attempt, however far it had got.
  std::string_view name;
  int attempt = 1;
  int minute = 0;  ///< When it was finished, counted from any fixed time.
  std::vector<Answer> answers{};
};

/// The places of the reports that count, in order of id: for each id, the copy with the most answers. Between equally
/// full copies the content decides, so the order of `reports` matters only for exact twins, of which the first counts.
std::vector<int> fullestCopies(const std::vector<Report>& reports);

}  // namespace unsolved::results
