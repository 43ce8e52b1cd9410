#include "wasm/convert.h"

namespace unsolved::js {

std::string failure(Error error) { return reply("error", error); }

void describe(Json& json, const TileView& tile) {
  json.field("text", tile.text).field("kind", tile.kind).field("isRightToLeft", tile.isRightToLeft);
}

void describe(Json& json, const KeyView& key) { json.field("letter", key.letter).field("state", key.state); }

void describe(Json& json, const WordView& word) {
  json.field("text", word.text).field("clue", word.clue).field("isRight", word.isRight);
}

void describe(Json& json, const CorrectionColumn& column) {
  json.field("right", column.right).field("typed", column.typed).field("mistake", column.mistake);
}

void describe(Json& json, const TeamView& team) {
  json.field("score", team.score).field("place", team.place).field("hasTurn", team.hasTurn);
}

void describe(Json& json, const Attempt& attempt) {
  json.field("word", attempt.word)
      .field("tryNumber", attempt.tryNumber)
      .field("isRight", attempt.isRight)
      .field("typed", attempt.typed)
      .field("hints", attempt.hints)
      .field("sawList", attempt.sawList)
      .field("hadHelp", attempt.hadHelp())
      .field("prompt", attempt.prompt)
      .field("day", attempt.day);
}

void describe(Json& json, const Summary& summary) {
  json.field("words", summary.words)
      .field("right", summary.right)
      .field("missed", summary.missed)
      .field("hints", summary.hints)
      .field("bestLevel", summary.bestLevel)
      .field("missedWords", summary.missedWords);
}

void describe(Json& json, const Layout& layout) {
  json.field("isRightToLeft", layout.isRightToLeft).field("words", layout.words);
}

void describe(Json& json, const View& view) {
  json.field("status", view.status)
      .field("isFinished", view.isFinished)
      .field("canResume", view.canResume)
      .field("isLastRound", view.isLastRound)
      .field("round", view.round)
      .field("isSecondTry", view.isSecondTry)
      .field("tiles", view.tiles)
      .field("keys", view.keys)
      .field("clues", view.clues)
      .field("answer", view.answer)
      .field("tried", view.tried)
      .field("wrongGuessesAllowed", view.wrongGuessesAllowed)
      .field("wrongGuessesLeft", view.wrongGuessesLeft)
      .field("canHint", view.canHint)
      .field("answerTiles", view.answerTiles)
      .field("level", view.level.value)
      .field("run", view.level.run)
      .field("levelChange", view.level.change)
      .field("highestLevel", view.highestLevel)
      .field("words", view.words)
      .field("right", view.right)
      .field("missed", view.missed)
      .field("missedWords", view.missedWords)
      .field("hints", view.hints)
      .field("bestLevel", view.bestLevel)
      .field("teams", view.teams)
      .field("wordNumber", view.wordNumber)
      .field("wordsInNextSet", view.wordsInNextSet)
      .field("isTest", view.isTest)
      .field("prompt", view.prompt)
      .field("lacksVoice", view.lacksVoice)
      .field("canCover", view.canCover)
      .field("sentence", view.sentence)
      .field("correction", view.correction)
      .field("mistake", view.mistake)
      .field("mustCopy", view.mustCopy);
}

void describe(Json& json, const ViewWithLayout& shown) {
  const MatchView& view = shown.view;
  describe(json, static_cast<const View&>(view));
  json.field("wordCount", view.wordCount)
      .field("canUndo", view.canUndo)
      .field("canShowList", view.canShowList)
      .field("canShowClue", view.canShowClue)
      .field("offersList", view.offersList)
      .field("canPractise", view.canPractise)
      .field("isPractice", view.isPractice)
      .field("result", view.summary)
      .field("attemptNumber", view.attemptNumber)
      .field("score", view.score)
      .field("layout", shown.layout);
}

std::vector<std::string> stringsFrom(const val& array) { return emscripten::vecFromJSArray<std::string>(array); }

MatchSettings settingsFrom(const val& settings) {
  const auto text = [&](const char* name) { return settings[name].as<std::string>(); };
  const auto number = [&](const char* name) { return settings[name].as<int>(); };
  const auto flag = [&](const char* name) { return settings[name].isTrue(); };
  return {.game = named<Game>(text("game")),
          .source = named<Source>(text("source")),
          .teams = number("teams"),
          .wrongGuesses = number("wrongGuesses"),
          .hints = flag("hints"),
          .style = named<Style>(text("style")),
          .startLevel = number("startLevel"),
          .clues = flag("clues"),
          .showList = flag("showList"),
          .accentsCount = flag("accentsCount"),
          .letterCase = named<LetterCase>(text("letterCase")),
          .cluesAreHelp = flag("cluesAreHelp"),
          .setSize = number("setSize"),
          .wordLimit = number("wordLimit"),
          .isTest = flag("isTest"),
          .strikeOuts = flag("strikeOuts"),
          .prompt = named<Prompt>(text("prompt")),
          .hasVoice = flag("hasVoice"),
          .spellAccentsCount = flag("spellAccentsCount"),
          .today = number("today"),
          .opensGently = flag("opensGently")};
}

}  // namespace unsolved::js
