// std::ranges::contains, until the project moves to C++23.
#pragma once

#include <algorithm>
#include <functional>

namespace unsolved {

template <typename Range, typename Value, typename Projection = std::identity>
constexpr bool contains(const Range& range, const Value& value, Projection projection = {}) {
  return std::ranges::find(range, value, projection) != std::ranges::end(range);
}

}  // namespace unsolved
