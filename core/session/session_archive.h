// A session within a save, and what is done to one that has been read.
#pragma once

#include <cstdint>

#include "core/game/archive.h"
#include "core/session/session.h"

namespace unsolved {

enum class SaveKind : std::uint8_t { Session, Match, Place };

/// The start of every save. Reading fails on another kind, or on a version that is not known.
void archiveHeader(Archive& archive, SaveKind kind);

/// When reading, fills in a default Session. It is not fit to use until it has been checked.
void archiveSession(Archive& archive, Session& session);

/// Whether all but the round is in range.
bool isPassConsistent(const Session& session, const WordList& list);

/// A session save of this very list, read but not yet checked.
Result<Session> readSession(std::string_view text, const WordList& list);

}  // namespace unsolved
