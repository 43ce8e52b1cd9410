// What TypeScript must know of the core. web/builder/facts.ts turns it into js/generated/facts.ts.
#pragma once

#include <string>

namespace unsolved::js {

/// JSON with the names of each enum, the limits, and the languages that borrow another's data.
std::string facts();

}  // namespace unsolved::js
