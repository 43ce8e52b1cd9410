// A session's record of attempts, and the tally that is derived from it.
#pragma once

#include <cstddef>
#include <string>

#include "core/game/view.h"
#include "core/session/session.h"

namespace unsolved {

/// An endless game holds at most this many attempts. Then the older half is added to `carried`, and dropped.
inline constexpr std::size_t maxEndlessAttempts = 1000;

void noteAttempt(Session& session, const WordList& list, Attempt attempt);
void noteHint(Session& session);

/// The level that a round is dealt at.
void noteLevel(Session& session, int level);

/// Puts a word among a tally's missed ones, whether or not it is still on the list.
void addMissed(Tally& tally, const WordList& list, const std::string& word);

std::vector<WordView> missedWordsOf(const Tally& tally, const WordList& list);

/// The tally of the record from `start` on, and of the round in play.
Tally tallyFrom(const Session& session, const WordList& list, std::size_t start);

/// Works the tally and the deck's allowance out afresh. The functions above keep it equal to this, at a cost that does
/// not grow with the record.
void recount(Session& session, const WordList& list);

}  // namespace unsolved
