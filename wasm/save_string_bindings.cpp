// A session that crosses as its save, for PreparedList's start, adjust, play, view and wordsInPlay.
#include <emscripten/bind.h>

#include "core/session/save.h"
#include "wasm/convert.h"

namespace unsolved::js {
namespace {

using std::string;

const WordList& listAt(Address list) { return objectAt<Lexicon>(list).list(); }

Settings sessionSettings(const val& settings) {
  return {.game = named<Game>(settings["game"].as<string>()),
          .wrongGuesses = settings["wrongGuesses"].as<int>(),
          .hints = settings["hints"].isTrue(),
          .style = named<Style>(settings["style"].as<string>()),
          .startLevel = settings["startLevel"].as<int>(),
          .endless = settings["endless"].isTrue(),
          .retry = settings["retry"].isTrue(),
          .teams = settings["teams"].as<int>()};
}

string saved(const Result<Session>& session, Address list) {
  return session ? reply("state", save(*session, listAt(list))) : failure(session.error());
}

string start(Address list, const val& settings, Seed seed) {
  return saved(startSession(listAt(list), sessionSettings(settings), seed), list);
}

string adjustSettings(Address list, const string& state, const val& settings) {
  Result<Session> session = load(state, listAt(list));
  return saved(session ? adjust(std::move(*session), listAt(list), sessionSettings(settings)) : session, list);
}

string playMove(Address list, const string& state, const string& move, const string& text) {
  Result<Session> session = load(state, listAt(list));
  if (!session) return failure(session.error());
  const Turn<Session> turn = play(std::move(*session), listAt(list), named<Move>(move), text);
  return Json().field("state", save(turn.state, listAt(list))).field("outcome", turn.outcome).finish();
}

string view(Address list, const string& state, const string& letterCase) {
  const Result<Session> session = load(state, listAt(list));
  if (!session) return failure(session.error());
  return reply("view", viewOf(*session, listAt(list), named<LetterCase>(letterCase)));
}

string prompt(Address list, const string& state) {
  const Result<Session> session = load(state, listAt(list));
  return session ? reply("words", wordsInPlay(*session, listAt(list))) : failure(session.error());
}

}  // namespace

EMSCRIPTEN_BINDINGS(saveStrings) {
  using emscripten::function;
  function("start", &start);
  function("adjust", &adjustSettings);
  function("play", &playMove);
  function("view", &view);
  function("wordsInPlay", &prompt);
}

}  // namespace unsolved::js
