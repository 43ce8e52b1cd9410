// Grouping and ranking by index, or "place". One map type and one sort serve this folder, which keeps the Wasm small.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace unsolved::results {

inline constexpr int nowhere = -1;

using PlaceByKey = std::map<std::string, int>;

/// The place under `key`, which is set to `ifNew` if there is none yet.
int& placeOf(PlaceByKey& places, std::string_view key, int ifNew);

/// The places from 0 to `count` - 1, sorted.
std::vector<int> ranked(std::size_t count, const std::function<bool(int, int)>& precedes);

template <typename Items>
auto& at(Items& items, int place) {
  return items[static_cast<std::size_t>(place)];
}

template <typename Items>
int countOf(const Items& items) {
  return static_cast<int>(items.size());
}

/// The item under `key`, which is added to `items` if there is none yet.
template <typename Item>
Item& itemOf(std::vector<Item>& items, PlaceByKey& places, std::string_view key) {
  const int place = placeOf(places, key, countOf(items));
  return place == countOf(items) ? items.emplace_back() : at(items, place);
}

}  // namespace unsolved::results
