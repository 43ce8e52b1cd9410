// The engine as free functions for JavaScript. Each takes and gives plain values, and a failure is `{error}`.
#include <emscripten/bind.h>

#include <memory>

#include "core/hangman/unsolved.h"
#include "core/scramble/judge.h"
#include "core/session/save.h"
#include "core/worksheet/worksheet.h"
#include "wasm/convert.h"
#include "wasm/facts.h"
#include "wasm/json.h"

namespace unsolved::js {
namespace {

using std::string;

/// The address of a WordList, which only js/prepared-list.ts holds. It is a number because one class_ binding would
/// bring all of Embind's class machinery into the page.
using Handle = std::uintptr_t;

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast,performance-no-int-to-ptr)
WordList& listAt(Handle handle) { return *reinterpret_cast<WordList*>(handle); }

val createList(const string& tag, bool accentsCount, const val& data) {
  const Result<Language> language = Language::parse(tag);
  if (!language) return failure(language.error());
  auto list = std::make_unique<WordList>(*language, accentsCount ? Accents::Count : Accents::Ignored,
                                         LanguageData{.letters = data["letters"].as<string>(),
                                                      .spareLetters = data["spareLetters"].as<string>(),
                                                      .rudeWords = stringsFrom(data["rudeWords"])});
  return val(reinterpret_cast<Handle>(list.release()));  // NOLINT(cppcoreguidelines-pro-type-reinterpret-cast)
}

void freeList(Handle handle) { const std::unique_ptr<WordList> owned(&listAt(handle)); }

/// Nothing, or the reason why the entry is left out.
val addEntry(Handle handle, const string& word, const string& clue) {
  const Result<WordIndex> added = listAt(handle).add(word, clue);
  return added ? val::undefined() : toJs(added.error());
}

int wordsStillNeeded(Handle handle) {
  return static_cast<int>(minTypedWords - std::min(minTypedWords, listAt(handle).size()));
}

val setup(const string& phrase, const string& tag) {
  const Result<Language> language = Language::parse(tag);
  if (!language) return failure(language.error());
  if (const auto checked = Alphabet::english().readChecked(phrase); !checked) return failure(checked.error());
  return toJs(setupUnsolved(phrase));  // Languages agree on what a letter is.
}

val update(const string& phrase, const string& unsolved, const string& guess, const string& tag) {
  const Result<Language> language = Language::parse(tag);
  if (!language) return failure(language.error());
  const Alphabet own(*language);
  const Alphabet& alphabet = own.isPlainEnglish() ? Alphabet::english() : own;
  for (const string& text : {phrase, unsolved}) {
    if (const auto checked = alphabet.readChecked(text); !checked) return failure(checked.error());
  }
  const Result<string> updated = updateUnsolved(phrase, unsolved, guess, alphabet);
  return updated ? toJs(*updated) : failure(updated.error());
}

val challenge(Handle handle, int strikeOuts, Seed seed) {
  const WordList& list = listAt(handle);
  if (list.size() == 0) return failure(Error::EmptyList);
  const auto [tiles, hand] = makeChallenge(list, strikeOuts, seed);
  const std::vector<string> words = textsOf(list, wordsOf(hand));
  return object({{"letters", joinTiles(tiles, list.alphabet())}, {"count", int(words.size())}, {"words", words}});
}

val check(Handle handle, const string& letters, unsigned count, const string& answer) {
  const WordList& list = listAt(handle);
  if (list.size() == 0) return failure(Error::EmptyList);
  const Result<Tiles> tiles = splitTiles(letters, list.alphabet());
  if (!tiles || count < 1 || count > maxWordsInPuzzle) return failure(Error::BadPuzzle);
  if (const auto checked = list.alphabet().readChecked(answer, maxAnswerCharacters); !checked) {
    return failure(checked.error());
  }
  return toJs(checkAnswer(list, *tiles, count, answer).outcome);
}

val saved(const Result<Session>& session, const WordList& list) {
  return session ? toJs(save(*session, list)) : failure(session.error());
}

val start(Handle handle, const val& settings, Seed seed) {
  return saved(startSession(listAt(handle), settingsFrom(settings), seed), listAt(handle));
}

val adjustSettings(Handle handle, const string& state, const val& settings) {
  const WordList& list = listAt(handle);
  Result<Session> session = load(state, list);
  return saved(session ? adjust(std::move(*session), list, settingsFrom(settings)) : session, list);
}

val playMove(Handle handle, const string& state, const val& move, const string& text) {
  const WordList& list = listAt(handle);
  Result<Session> session = load(state, list);
  if (!session) return failure(session.error());
  const Turn<Session> turn = play(std::move(*session), list, moveFrom(move), text);
  return object({{"state", save(turn.state, list)}, {"outcome", turn.outcome}});
}

val view(Handle handle, const string& state, const val& letterCase) {
  const Result<Session> session = load(state, listAt(handle));
  return session ? toJs(viewOf(*session, listAt(handle), letterCaseFrom(letterCase))) : failure(session.error());
}

val prompt(Handle handle, const string& state) {
  const Result<Session> session = load(state, listAt(handle));
  return session ? toJs(wordsInPlay(*session, listAt(handle))) : failure(session.error());
}

string taken(Handle handle, const val& tiles, const string& typed, const val& tapped) {
  const std::vector<int> chosen = emscripten::vecFromJSArray<int>(tapped);
  return Json()
      .field("places", tileForEachLetter(stringsFrom(tiles), typed, chosen, listAt(handle).alphabet()))
      .finish();
}

string append(Handle handle, string typed, const string& tile) {
  appendTile(typed, tile, listAt(handle).alphabet());
  return typed;
}

val worksheet(Handle handle, int count, Seed seed, bool isScramble) {
  const WordList& list = listAt(handle);
  const SheetKind kind = isScramble ? SheetKind::Scrambles : SheetKind::MissingLetters;
  val sheet = val::array();
  unsigned place = 0;
  for (const auto& [tiles, answers] : makeWorksheet(list, kind, static_cast<unsigned>(count), seed)) {
    const std::vector<string> words = textsOf(list, answers);
    sheet.set(place++, object({{"tiles", tiles}, {"clue", list.at(answers.front()).clue}, {"answers", words}}));
  }
  return sheet;
}

}  // namespace

EMSCRIPTEN_BINDINGS(unsolved) {
  using emscripten::function;
  function("facts", &facts);
  function("setupUnsolved", &setup);
  function("updateUnsolved", &update);
  function("createList", &createList);
  function("freeList", &freeList);
  function("addEntry", &addEntry);
  function("wordsStillNeeded", &wordsStillNeeded);
  function("makeChallenge", &challenge);
  function("checkAnswer", &check);
  function("start", &start);
  function("adjust", &adjustSettings);
  function("play", &playMove);
  function("view", &view);
  function("wordsInPlay", &prompt);
  function("takenTiles", &taken);
  function("appendTile", &append);
  function("makeWorksheet", &worksheet);
}

}  // namespace unsolved::js
