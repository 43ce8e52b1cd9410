// The functions behind js/game-handle.ts. Each takes the address of a Match and of the Lexicon that it is played with.
#include <emscripten/bind.h>

#include "core/session/place.h"
#include "wasm/convert.h"

namespace unsolved::js {
namespace {

using std::string;

string opened(Result<Match> match) {
  return match ? handOver(std::make_unique<Match>(std::move(*match))) : failure(match.error());
}

string startGame(Address list, const val& settings, Seed seed) {
  return opened(startMatch(objectAt<Lexicon>(list), settingsFrom(settings), seed));
}

string resumeGame(Address list, const string& saved, const val& settings) {
  const auto changed = settings.isUndefined() ? std::nullopt : std::optional(settingsFrom(settings));
  return opened(resumeMatch(saved, objectAt<Lexicon>(list), changed));
}

string resumeOldGame(Address list, const string& state, const val& earlier, const val& settings) {
  return opened(resumeVersion1(state, stringsFrom(earlier), objectAt<Lexicon>(list), settingsFrom(settings)));
}

string resumeAtPlace(Address list, const string& place, const val& settings, Seed seed) {
  return opened(resumePlace(place, objectAt<Lexicon>(list), settingsFrom(settings), seed));
}

ViewWithLayout shown(Address game, Address list) {
  const Lexicon& words = objectAt<Lexicon>(list);
  ViewWithLayout shown{.view = viewOf(objectAt<Match>(game), words), .layout = {}};
  shown.layout = layoutOf(shown.view.answerTiles.empty() ? shown.view.tiles : shown.view.answerTiles, words.list());
  return shown;
}

string viewGame(Address game, Address list) { return reply("view", shown(game, list)); }

string playGame(Address game, Address list, const string& move, const string& text, Day today) {
  objectAt<Match>(game).settings.today = today;
  const MoveResult result = play(objectAt<Match>(game), objectAt<Lexicon>(list), named<Move>(move), text);
  return Json()
      .field("outcome", result.outcome)
      .field("mayBeMisspelt", result.mayBeMisspelt)
      .field("attempts", result.attempts)
      .field("view", shown(game, list))
      .finish();
}

string adjustGame(Address game, Address list, const val& settings) {
  const bool isAdjusted = adjust(objectAt<Match>(game), objectAt<Lexicon>(list), settingsFrom(settings));
  return isAdjusted ? Json().finish() : failure(Error::BadSettings);
}

string saveGame(Address game, Address list) { return save(objectAt<Match>(game), objectAt<Lexicon>(list)); }

string placeOfGame(Address game, Address list) { return placeOf(objectAt<Match>(game), objectAt<Lexicon>(list)); }

string recordOfGame(Address game) { return reply("attempts", passOf(objectAt<Match>(game)).record); }

int scoreOfGame(Address game) { return scoreOf(objectAt<Match>(game)); }

string wordsInGame(Address game, Address list) {
  return reply("words", wordsInPlay(objectAt<Match>(game), objectAt<Lexicon>(list)));
}

string dictationOfGame(Address game, Address list) {
  return reply("phrases", dictationOf(objectAt<Match>(game), objectAt<Lexicon>(list)));
}

/// With a `game` of 0, letters are compared by the list's own rule for accents.
string tilesTaken(Address game, Address list, const val& tiles, const string& typed, const val& tapped) {
  const Lexicon& words = objectAt<Lexicon>(list);
  const Alphabet& alphabet = (game == 0 ? words.list() : listInPlay(objectAt<Match>(game), words)).alphabet();
  return reply("places",
               tileForEachLetter(stringsFrom(tiles), typed, emscripten::vecFromJSArray<int>(tapped), alphabet));
}

}  // namespace

EMSCRIPTEN_BINDINGS(games) {
  using emscripten::function;
  function("startGame", &startGame);
  function("resumeGame", &resumeGame);
  function("resumeVersion1", &resumeOldGame);
  function("resumePlace", &resumeAtPlace);
  function("freeGame", &destroy<Match>);
  function("viewGame", &viewGame);
  function("playGame", &playGame);
  function("adjustGame", &adjustGame);
  function("saveGame", &saveGame);
  function("placeOfGame", &placeOfGame);
  function("recordOfGame", &recordOfGame);
  function("scoreOfGame", &scoreOfGame);
  function("wordsInGame", &wordsInGame);
  function("dictationOfGame", &dictationOfGame);
  function("takenTiles", &tilesTaken);
}

}  // namespace unsolved::js
