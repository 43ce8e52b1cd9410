// The one place that lists the games.
#pragma once

#include "core/hangman/module.h"
#include "core/scramble/module.h"
#include "core/session/session.h"
#include "core/spell/module.h"

namespace unsolved {

/// Calls `visit` with the session's GameModule and that game's round.
template <typename MaybeConstSession, typename Visit>
auto withGame(MaybeConstSession& session, Visit visit) {
  switch (session.settings.game) {
    case Game::Scramble: return visit(scramble::Module{}, session.scramble);
    case Game::Spell: return visit(spell::Module{}, session.spell);
    case Game::Hangman: break;
  }
  return visit(hangman::Module{}, session.hangman);
}

/// Spell has its own setting for accents, because there they count by default.
constexpr Accents accentsIn(Game game, bool accentsCount, bool spellAccentsCount) {
  const bool doCount = game == Game::Spell ? spellAccentsCount : accentsCount;
  return doCount ? Accents::Count : Accents::Ignored;
}

inline Context contextOf(const Session& session, const WordList& list) {
  return {.list = list,
          .settings = session.settings,
          .card = session.card,
          .keys = session.keys,
          .roundsDealt = session.round};
}

}  // namespace unsolved
