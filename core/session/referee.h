// Makes moves on a session in place, in any game.
#pragma once

#include <string_view>
#include <vector>

#include "core/game/module.h"
#include "core/session/session.h"

namespace unsolved {

struct MoveResult {
  Outcome outcome = Outcome::NotNow;
  /// With WrongCount: the answer has too many words, but may be a misspelt entry that has a space, like `le chevla`.
  bool mayBeMisspelt = false;
  std::vector<Attempt> attempts{};  ///< Those that the move added to the record.
};

/// Whether the session is at a summary from which Move::Practise leads on.
bool canPractise(const Session& session, const WordList& list);

/// The seed of the deck of a pass that begins when the session has this seed.
inline Seed firstOrderOf(Seed seed) {
  Chance chance(seed);
  Random& random = chance();
  return random();
}

/// Lasts for one move.
class Referee {
 public:
  Referee(Session& session, const WordList& list) : session_(&session), list_(&list), chance_(session.seed) {}

  MoveResult apply(Move move, std::string_view text);

  /// Starts on the whole list, or on `only` these words.
  void beginPass(const std::vector<WordIndex>& only = {});

  /// See unsolved::adjust. Returns false if it refuses the settings.
  bool adjust(const Settings& settings);

  /// Drops a round that does not fit the list. If it was in play, those of its words that are still listed go back into
  /// the deck. Another round is dealt, or else the session is finished.
  void replaceRound();

 private:
  void dealRound();
  /// Returns the words in play to the deck, to come again after `wait` other hands.
  void takeBackHand(int wait);
  MoveResult inRound(Move move, std::string_view text);
  std::vector<Attempt> recordRound(const Played& played);
  Outcome afterRound(Move move, std::string_view text);
  Outcome fromSummary(Move move);
  Outcome next();
  Outcome finish();

  Session* session_;
  const WordList* list_;
  Chance chance_;
};

}  // namespace unsolved
