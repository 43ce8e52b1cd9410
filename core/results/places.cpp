#include "core/results/places.h"

#include <algorithm>
#include <numeric>

namespace unsolved::results {

int& placeOf(PlaceByKey& places, std::string_view key, int ifNew) {
  return places.try_emplace(std::string(key), ifNew).first->second;
}

std::vector<int> ranked(std::size_t count, const std::function<bool(int, int)>& precedes) {
  std::vector<int> places(count);
  std::iota(places.begin(), places.end(), 0);
  // A heap sort compiles to a fraction of the code of std::sort.
  std::ranges::make_heap(places, std::cref(precedes));
  std::ranges::sort_heap(places, std::cref(precedes));
  return places;
}

}  // namespace unsolved::results
