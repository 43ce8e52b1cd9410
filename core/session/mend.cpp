#include "core/session/mend.h"

#include <utility>

#include "core/game/checks.h"
#include "core/session/games.h"

namespace unsolved {

bool fitRound(Session& session, const WordList& list) {
  return withGame(session, [&](auto game, auto& round) {
    const Context context = contextOf(session, list);
    game.refit(round, context);
    if (!session.hasRound) return false;
    if (game.check(round, context)) return true;
    const std::vector<WordIndex> words = wordsOf(handOf(session));
    if (words.empty() || words.size() > maxWordsInPuzzle || !areListed(words, list)) return false;

    auto mended = round;
    Seed seed = session.seed;  // A copy, so that later rounds are dealt as they would have been.
    Chance chance(seed);
    session.keys = game.mend(mended, context, chance);
    // A round that mending would finish has no attempt in the record.
    if (game.status(mended) != game.status(round) || !game.check(mended, context)) return false;
    round = std::move(mended);
    return true;
  });
}

}  // namespace unsolved
