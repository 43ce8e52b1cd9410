// The core's values on their way to JavaScript and back. js/types.ts describes the JavaScript side.
#pragma once

#include <emscripten/val.h>

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/game/layout.h"
#include "core/session/match.h"
#include "wasm/json.h"

namespace unsolved::js {

using emscripten::val;

/// Where an object that JavaScript owns is in memory. One class_ binding would bring all of Embind's class machinery
/// into the page, and a number brings none.
using Address = std::uintptr_t;

template <typename Object>
Object& objectAt(Address address) {
  return *reinterpret_cast<Object*>(address);  // NOLINT(cppcoreguidelines-pro-type-reinterpret-cast,*-no-int-to-ptr)
}

/// `{address}`. JavaScript now owns the object, and must pass the address to destroy().
template <typename Object>
std::string handOver(std::unique_ptr<Object> object) {
  return reply("address", reinterpret_cast<Address>(object.release()));  // NOLINT(*-reinterpret-cast)
}

template <typename Object>
void destroy(Address address) {
  const std::unique_ptr<Object> owned(&objectAt<Object>(address));
}

/// `{error}`, which js/boundary.ts throws. Thrown from here, it would skip the destructors on the C++ stack.
std::string failure(Error error);

struct ViewWithLayout {
  MatchView view;
  Layout layout;
};

void describe(Json& json, const TileView& tile);
void describe(Json& json, const KeyView& key);
void describe(Json& json, const WordView& word);
void describe(Json& json, const CorrectionColumn& column);
void describe(Json& json, const TeamView& team);
void describe(Json& json, const Attempt& attempt);
void describe(Json& json, const Summary& summary);
void describe(Json& json, const Layout& layout);
void describe(Json& json, const View& view);
void describe(Json& json, const ViewWithLayout& shown);

std::vector<std::string> stringsFrom(const val& array);
MatchSettings settingsFrom(const val& settings);

}  // namespace unsolved::js
