#include "core/session/record.h"

#include <algorithm>
#include <utility>

#include "core/base/contains.h"
#include "core/game/drawing.h"
#include "core/session/sets.h"

namespace unsolved {
namespace {

/// Adds one attempt to a tally. Every summary is counted here.
void count(Tally& tally, const Attempt& attempt, const WordList& list, bool isEndless) {
  countOn(tally.hints, attempt.hints);
  tally.bestLevel = std::max(tally.bestLevel, attempt.level);
  if (attempt.tryNumber > 1 && !isEndless) return;
  countOn(attempt.isRight ? tally.right : tally.misses);
  if (attempt.isRight) return;
  // Only an endless game can count two misses of one word.
  const bool isKnown =
      isEndless && (contains(tally.missed, list.indexOf(attempt.word)) || contains(tally.missedUnlisted, attempt.word));
  if (!isKnown) addMissed(tally, list, attempt.word);
}

}  // namespace

void addMissed(Tally& tally, const WordList& list, const std::string& word) {
  if (const WordIndex index = list.indexOf(word); index != unlistedWord) {
    tally.missed.push_back(index);
  } else {
    tally.missedUnlisted.push_back(word);
  }
}

std::vector<WordView> missedWordsOf(const Tally& tally, const WordList& list) {
  std::vector<WordView> words;
  words.reserve(tally.missed.size() + tally.missedUnlisted.size());
  for (const WordIndex word : tally.missed) words.push_back(wordView(list, word, false));
  for (const std::string& text : tally.missedUnlisted) words.push_back({.text = text, .clue = {}, .isRight = false});
  return words;
}

void noteAttempt(Session& session, const WordList& list, Attempt attempt) {
  std::vector<Attempt>& record = session.record;
  const bool isEndless = session.deck.isEndless;
  if (isEndless && record.size() >= maxEndlessAttempts) {
    const auto kept = std::prev(record.end(), maxEndlessAttempts / 2);
    std::for_each(record.begin(), kept, [&](const Attempt& old) { count(session.carried, old, list, isEndless); });
    record.erase(record.begin(), kept);
  }
  // The round's hints were counted as they were taken. From now on the attempt holds them.
  attempt.hints = std::exchange(session.roundHints, 0);
  session.tally.hints -= attempt.hints;
  count(session.tally, attempt, list, isEndless);
  record.push_back(std::move(attempt));
}

void noteHint(Session& session) {
  countOn(session.roundHints);
  countOn(session.tally.hints);
}

void noteLevel(Session& session, int level) {
  if (level > session.tally.bestLevel) session.tally.bestLevel = session.carried.bestLevel = level;
}

void recount(Session& session, const WordList& list) {
  Tally& tally = session.tally;
  tally = session.carried;
  for (const Attempt& attempt : session.record) count(tally, attempt, list, session.deck.isEndless);
  countOn(tally.hints, session.roundHints);
  tally.words = wordsInPass(session, list);
  limitDeck(session, list);
}

Tally tallyFrom(const Session& session, const WordList& list, std::size_t start) {
  Tally tally{.hints = session.roundHints};
  for (std::size_t place = start; place < session.record.size(); ++place) {
    count(tally, session.record.at(place), list, false);
  }
  return tally;
}

}  // namespace unsolved
