#include "core/results/report.h"

#include "core/results/places.h"

namespace unsolved::results {
namespace {

bool isFuller(const Report& copy, const Report& kept) {
  if (copy.answers.size() != kept.answers.size()) return copy.answers.size() > kept.answers.size();
  if (copy.minute != kept.minute) return copy.minute > kept.minute;
  if (copy.name != kept.name) return copy.name > kept.name;  // So a copy with a name beats one without.
  if (copy.attempt != kept.attempt) return copy.attempt < kept.attempt;
  for (std::size_t place = 0; place < copy.answers.size(); ++place) {
    const Answer& a = copy.answers[place];
    const Answer& b = kept.answers[place];
    if (a.isRight != b.isRight) return b.isRight;
    if (a.word != b.word) return a.word < b.word;
    if (a.typed != b.typed) return a.typed < b.typed;
  }
  return false;
}

}  // namespace

std::vector<int> fullestCopies(const std::vector<Report>& reports) {
  PlaceByKey byId;
  int place = 0;
  for (const Report& report : reports) {
    int& kept = placeOf(byId, report.id, place);
    if (isFuller(report, at(reports, kept))) kept = place;
    ++place;
  }
  std::vector<int> places;
  for (const auto& [id, kept] : byId) places.push_back(kept);
  return places;
}

}  // namespace unsolved::results
