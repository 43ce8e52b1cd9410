// Reads a batch: many texts that cross from JavaScript as one string, with a null after each.
#pragma once

#include <algorithm>
#include <string_view>

namespace unsolved::js {

/// Takes the next field off a batch.
inline std::string_view takeField(std::string_view& batch) {
  const std::string_view field = batch.substr(0, batch.find('\0'));
  batch.remove_prefix(std::min(field.size() + 1, batch.size()));
  return field;
}

}  // namespace unsolved::js
