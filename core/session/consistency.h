// Whether a session that came from outside is one that play can go on from.
#pragma once

#include "core/session/session.h"

namespace unsolved {

bool isConsistent(const Session& session, const WordList& list);

}  // namespace unsolved
