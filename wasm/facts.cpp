#include "wasm/facts.h"

#include "core/daily/diary.h"
#include "core/daily/puzzle.h"
#include "core/progress/memory.h"
#include "core/results/table.h"
#include "core/scramble/judge.h"
#include "core/session/match.h"
#include "core/text/stand_ins.h"
#include "core/worksheet/worksheet.h"
#include "wasm/json.h"

namespace unsolved::js {
namespace {

struct Enums {};
struct Limits {};
struct StandIns {};

/// Each is under the name of its type in TypeScript.
void describe(Json& json, Enums /*tag*/) {
  json.field("ErrorCode", Names::of<Error>())
      .field("Counted", Names::of<results::Counted>())
      .field("Game", Names::of<Game>())
      .field("KeyState", Names::of<KeyView::State>())
      .field("LetterCase", Names::of<LetterCase>())
      .field("LevelChange", Names::of<LevelChange>())
      .field("Mistake", Names::of<Mistake>())
      .field("Mark", Names::of<daily::Mark>())
      .field("Move", Names::of<Move>())
      .field("Outcome", Names::of<Outcome>())
      .field("Prompt", Names::of<Prompt>())
      .field("SheetKind", Names::of<SheetKind>())
      .field("Source", Names::of<Source>())
      .field("Stage", Names::of<progress::Stage>())
      .field("Status", Names::of<Status>())
      .field("Style", Names::of<Style>())
      .field("TileKind", Names::of<TileView::Kind>());
}

void describe(Json& json, Limits /*tag*/) {
  json.field("daysOfGrace", daily::daysOfGrace)
      .field("defaultWrongGuesses", hangman::defaultWrongGuesses)
      .field("maxAnswerCharacters", maxAnswerCharacters)
      .field("maxEntryCharacters", maxEntryCharacters)
      .field("maxListBytes", maxListBytes)
      .field("maxNamedLetterLength", maxNamedLetterLength)
      .field("maxNamedLetters", maxNamedLetters)
      .field("maxTeams", maxTeams)
      .field("maxVersions", maxVersions)
      .field("maxWrongGuesses", hangman::maxWrongGuesses)
      .field("minTeams", minTeams)
      .field("retiredBox", progress::retiredBox)
      .field("wordsInDaily", daily::wordsInDaily)
      .field("wordsInSet", wordsInSet);
}

void describe(Json& json, StandIns /*tag*/) {
  for (const StandIn& standIn : standIns) {
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): it views a whole literal, which ends in a null.
    if (!standIn.forData.empty()) json.field(standIn.language.data(), standIn.forData);
  }
}

}  // namespace

std::string facts() {
  return Json().field("enums", Enums()).field("limits", Limits()).field("standIns", StandIns()).finish();
}

}  // namespace unsolved::js
