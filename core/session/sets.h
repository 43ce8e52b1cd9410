// Which words of a pass are dealt before the next summary. A set is a stretch of the record, and a limit on the deck.
#pragma once

#include "core/session/session.h"

namespace unsolved {

/// How the set has gone. With no sets it is the pass's tally. Its `bestLevel` is always the pass's.
Tally tallyOfSet(const Session& session, const WordList& list);

/// The words that the whole pass covers. The tally's `right` and `misses` must be up to date.
int wordsInPass(const Session& session, const WordList& list);

/// Sets the deck's allowance to what the set and the pass still have room for.
void limitDeck(Session& session, const WordList& list);

/// Zero until this set has been played to its end, and when no word is left.
int wordsInNextSet(const Session& session, const WordList& list);

/// How many of these cards are dealt for the first time.
int firstTriesIn(const std::vector<Card>& cards);

}  // namespace unsolved
