// What a game must offer for a session to run it.
#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/random.h"
#include "core/game/archive.h"
#include "core/game/move.h"
#include "core/game/settings.h"
#include "core/game/view.h"
#include "core/words/deck.h"

namespace unsolved {

/// Random numbers for one move. The seed moves on only when they are used, so a refused move changes nothing.
class Chance {
 public:
  explicit Chance(Seed& seed) : seed_(&seed), random_(seed) {}

  Random& operator()() {
    *seed_ = random_();
    return random_;
  }

 private:
  Seed* seed_;
  Random random_;
};

/// What a game may read of its session, besides its own round.
// NOLINTBEGIN(cppcoreguidelines-avoid-const-or-ref-data-members): it lasts for one call.
struct Context {
  const WordList& list;
  const Settings& settings;
  const Card& card;                      ///< As last dealt.
  const std::vector<std::string>& keys;  ///< As last dealt.
  int roundsDealt = 0;                   ///< In this pass.
};
// NOLINTEND(cppcoreguidelines-avoid-const-or-ref-data-members)

/// What the session keeps of a new round.
struct Dealt {
  Card card{};  ///< For a game of one word a round.
  std::vector<std::string> keys{};
  int level = 0;
};

/// What a move did.
struct Played {
  Outcome outcome = Outcome::NotNow;
  bool mayBeMisspelt = false;
  int points = 0;  ///< For the team in turn.
  // The rest are read only if the move ended the round.
  std::vector<WordIndex> missed{};
  std::string typed{};
  int level = 0;
  Prompt prompt = Prompt::None;
};

/// What a GameModule must have.
template <typename Module, typename Round>
concept PlaysRound = requires(Round& round, const Round& seen, const Context& context, Deck& deck, Chance& chance,
                              Card& card, Archive& archive, View& view) {
  // Whether one team's answer ends a round, so that teams take a round each and do not share one.
  { Module::isRoundOneTurn } -> std::convertible_to<bool>;
  // Sets up what lasts from round to round, such as a level.
  Module::begin(round, context);
  // Replaces the round with a new one. The deck has a card left.
  { Module::deal(round, context, deck, chance) } -> std::same_as<Dealt>;
  // A move in a round that is in play. NotNow for another game's move.
  { Module::play(round, context, Move{}, std::string_view{}, chance) } -> std::same_as<Played>;
  { Module::status(seen) } -> std::same_as<Status>;
  { Module::hand(seen, card) } -> std::same_as<Hand>;
  // Fills in the game's part of a view whose status is set.
  Module::show(seen, context, LetterCase{}, view);
  // Applies changed settings to a round in play. True if it must be dealt again.
  { Module::adjust(round, context) } -> std::same_as<bool>;
  // Lists the round's fields once, for saving and for loading.
  Module::archive(round, card, archive);
  // Brings what lasts from round to round into range for an edited list.
  Module::refit(round, context);
  // Rebuilds a round whose words are now cut into other letters than when it was saved, and returns its keys.
  { Module::mend(round, context, chance) } -> std::same_as<std::vector<std::string>>;
  // Whether a round that was loaded can be shown and played to its end.
  { Module::check(seen, context) } -> std::same_as<bool>;
};

/// A game is a struct of static functions over its own Round. If it takes moves once a round is over, it also has
/// `Outcome afterRound(round, context, move, text)`. Those are no tries, and are not recorded.
template <typename Module>
concept GameModule = PlaysRound<Module, typename Module::Round>;

}  // namespace unsolved
