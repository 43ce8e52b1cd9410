// The core's values as plain JavaScript ones, and back. js/types.ts describes the JavaScript side.
#pragma once

#include <emscripten/val.h>

#include <initializer_list>
#include <string>
#include <vector>

#include "core/session/view.h"

namespace unsolved::js {

using emscripten::val;

val toJs(bool value);
val toJs(int value);
val toJs(const std::string& text);
val toJs(Error error);
val toJs(Outcome outcome);
val toJs(Status status);
val toJs(LevelChange change);
val toJs(TileView::Kind kind);
val toJs(KeyView::State state);
val toJs(const TileView& tile);
val toJs(const KeyView& key);
val toJs(const WordView& word);
val toJs(const TeamView& team);
val toJs(const View& view);

/// A real array, with nothing to delete, unlike what register_vector gives.
template <typename Item>
val toJs(const std::vector<Item>& items) {
  val array = val::array();
  for (unsigned i = 0; i < items.size(); ++i) array.set(i, toJs(items.at(i)));
  return array;
}

struct Property {
  Property(const char* name, const auto& value) : name(name), value(toJs(value)) {}
  const char* name;
  val value;
};

val object(std::initializer_list<Property> properties);

/// `{error}`, which js/boundary.ts throws. Thrown from here, it would skip the destructors on the C++ stack.
val failure(Error error);

std::vector<std::string> stringsFrom(const val& array);
Settings settingsFrom(const val& settings);
Move moveFrom(const val& name);
LetterCase letterCaseFrom(const val& name);

}  // namespace unsolved::js
