// Spell as a session runs it. GameModule says what each function does.
#pragma once

#include "core/game/module.h"
#include "core/spell/round.h"

namespace unsolved::spell {

struct Module {
  using Round = spell::Round;
  static constexpr bool isRoundOneTurn = true;

  static void begin(Round& round, const Context& context);
  static Dealt deal(Round& round, const Context& context, Deck& deck, Chance& chance);
  static Played play(Round& round, const Context& context, Move move, std::string_view text, Chance& chance);
  static Outcome afterRound(Round& round, const Context& context, Move move, std::string_view text);
  static Status status(const Round& round);
  static Hand hand(const Round& round, const Card& card);
  static void show(const Round& round, const Context& context, LetterCase letterCase, View& view);
  static bool adjust(Round& round, const Context& context);
  static void archive(Round& round, Card& card, Archive& archive);
  static void refit(Round& round, const Context& context);
  static std::vector<std::string> mend(Round& round, const Context& context, Chance& chance);
  static bool check(const Round& round, const Context& context);
};
static_assert(GameModule<Module>);

}  // namespace unsolved::spell
