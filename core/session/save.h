// A session as a short text, which a front end keeps without reading it.
#pragma once

#include <string>
#include <string_view>

#include "core/base/result.h"
#include "core/session/session.h"

namespace unsolved {

/// It holds the puzzle itself and not only its seed, because std::shuffle differs between standard libraries.
std::string save(const Session& session, const WordList& list);

/// Reads versions 1 and 2, and only with the list that was saved.
/// Checks the whole text against the list. Whatever it returns can be viewed and played to the end.
Result<Session> load(std::string_view text, const WordList& list);

}  // namespace unsolved
