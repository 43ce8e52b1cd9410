#include "wasm/convert.h"

#include <algorithm>
#include <array>
#include <span>

namespace unsolved::js {
namespace {

// An enum crosses as a string. Each row is in the order of its enum.
using Names = std::span<const char* const>;
constexpr std::array errors{"not-utf8",     "too-long",  "list-too-long", "no-letter",    "duplicate", "empty-list",
                            "bad-language", "bad-guess", "bad-puzzle",    "bad-settings", "bad-save"};
constexpr std::array outcomes{"right",    "wrong",       "hinted",     "done",       "not-a-letter",
                              "repeated", "wrong-count", "list-asked", "quit-asked", "not-now"};
constexpr std::array statuses{"playing", "won", "lost"};
constexpr std::array levelChanges{"none", "up", "down"};
constexpr std::array tileKinds{"letter", "hidden", "missed", "struck", "space", "sign"};
constexpr std::array keyStates{"unused", "right", "wrong"};
constexpr std::array games{"hangman", "scramble"};
constexpr std::array styles{"classic", "one-word"};
constexpr std::array letterCases{"as-written", "capitals", "small"};
constexpr std::array moves{"guess", "solve", "hint", "answer", "skip",  "shuffle",
                           "pass",  "next",  "quit", "resume", "again", "practise"};

val nameOf(auto value, const auto& names) { return val(names.at(static_cast<std::size_t>(value))); }

/// An unknown name gives a value past the last, which the core refuses.
std::uint8_t indexOf(const val& name, Names names) {
  return static_cast<std::uint8_t>(std::ranges::find(names, name.as<std::string>()) - names.begin());
}

}  // namespace

val toJs(bool value) { return val(value); }
val toJs(int value) { return val(value); }
val toJs(const std::string& text) { return val(text); }
val toJs(Error error) { return nameOf(error, errors); }
val toJs(Outcome outcome) { return nameOf(outcome, outcomes); }
val toJs(Status status) { return nameOf(status, statuses); }
val toJs(LevelChange change) { return nameOf(change, levelChanges); }
val toJs(TileView::Kind kind) { return nameOf(kind, tileKinds); }
val toJs(KeyView::State state) { return nameOf(state, keyStates); }
val toJs(const KeyView& key) { return object({{"letter", key.letter}, {"state", key.state}}); }

val toJs(const TileView& tile) {
  return object({{"text", tile.text}, {"kind", tile.kind}, {"isRightToLeft", tile.isRightToLeft}});
}

val toJs(const WordView& word) { return object({{"text", word.text}, {"clue", word.clue}, {"isRight", word.isRight}}); }

val toJs(const TeamView& team) {
  return object({{"score", team.score}, {"place", team.place}, {"hasTurn", team.hasTurn}});
}

val toJs(const View& view) {
  return object({
      {"status", view.status},
      {"isFinished", view.isFinished},
      {"canResume", view.canResume},
      {"isLastRound", view.isLastRound},
      {"round", view.round},
      {"isSecondTry", view.isSecondTry},
      {"tiles", view.tiles},
      {"keys", view.keys},
      {"clues", view.clues},
      {"answer", view.answer},
      {"tried", view.tried},
      {"wrongGuessesAllowed", view.wrongGuessesAllowed},
      {"wrongGuessesLeft", view.wrongGuessesLeft},
      {"canHint", view.canHint},
      {"answerTiles", view.answerTiles},
      {"level", view.level.value},
      {"run", view.level.run},
      {"levelChange", view.level.change},
      {"highestLevel", view.highestLevel},
      {"words", view.words},
      {"right", view.right},
      {"missed", view.missed},
      {"missedWords", view.missedWords},
      {"hints", view.hints},
      {"bestLevel", view.bestLevel},
      {"teams", view.teams},
  });
}

val object(std::initializer_list<Property> properties) {
  val object = val::object();
  for (const Property& property : properties) object.set(property.name, property.value);
  return object;
}

val failure(Error error) { return object({{"error", error}}); }

std::vector<std::string> stringsFrom(const val& array) { return emscripten::vecFromJSArray<std::string>(array); }

Settings settingsFrom(const val& settings) {
  return {.game = Game{indexOf(settings["game"], games)},
          .wrongGuesses = settings["wrongGuesses"].as<int>(),
          .hints = settings["hints"].isTrue(),
          .style = Style{indexOf(settings["style"], styles)},
          .startLevel = settings["startLevel"].as<int>(),
          .endless = settings["endless"].isTrue(),
          .retry = settings["retry"].isTrue(),
          .teams = settings["teams"].as<int>()};
}

Move moveFrom(const val& name) { return Move{indexOf(name, moves)}; }

LetterCase letterCaseFrom(const val& name) { return LetterCase{indexOf(name, letterCases)}; }

}  // namespace unsolved::js
