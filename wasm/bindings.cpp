// Phrases, lists and worksheets, as free functions for JavaScript. Most reply with JSON, and a failure is `{error}`.
#include <emscripten/bind.h>

#include "core/hangman/unsolved.h"
#include "core/scramble/judge.h"
#include "core/spell/prompt.h"
#include "core/words/gap.h"
#include "core/worksheet/worksheet.h"
#include "wasm/batch.h"
#include "wasm/convert.h"
#include "wasm/facts.h"

namespace unsolved::js {
namespace {

using std::string;

const WordList& listAt(Address list) { return objectAt<Lexicon>(list).list(); }

string setup(const string& phrase, const string& tag) {
  const Result<Language> language = Language::parse(tag);
  if (!language) return failure(language.error());
  if (const auto checked = Alphabet::english().readChecked(phrase); !checked) return failure(checked.error());
  return reply("unsolved", setupUnsolved(phrase));  // Languages agree on what a letter is.
}

string update(const string& phrase, const string& unsolved, const string& guess, const string& tag) {
  const Result<Language> language = Language::parse(tag);
  if (!language) return failure(language.error());
  const Alphabet own(*language);
  const Alphabet& alphabet = own.isPlainEnglish() ? Alphabet::english() : own;
  for (const string* text : {&phrase, &unsolved}) {
    if (const auto checked = alphabet.readChecked(*text); !checked) return failure(checked.error());
  }
  const Result<string> updated = updateUnsolved(phrase, unsolved, guess, alphabet);
  return updated ? reply("unsolved", *updated) : failure(updated.error());
}

std::vector<string> fieldsOf(std::string_view batch) {
  std::vector<string> fields;
  while (!batch.empty()) fields.emplace_back(takeField(batch));
  return fields;
}

string createList(const string& tag, bool accentsCount, const string& languageData, const string& namedLetters) {
  const Result<Language> language = Language::parse(tag);
  if (!language) return failure(language.error());
  std::string_view batch = languageData;
  LanguageData data;
  data.letters = takeField(batch);
  data.spareLetters = takeField(batch);
  data.distinctLetters = takeField(batch);
  data.rudeWords = fieldsOf(batch);
  data.namedLetters = fieldsOf(namedLetters);
  return handOver(
      std::make_unique<Lexicon>(*language, accentsCount ? Accents::Count : Accents::Ignored, std::move(data)));
}

struct LeftOut {
  int index;
  Error reason;
};

void describe(Json& json, const LeftOut& entry) { json.field("index", entry.index).field("reason", entry.reason); }

string addEntries(Address list, const string& entries) {
  std::vector<LeftOut> leftOut;
  std::string_view batch = entries;
  for (int index = 0; !batch.empty(); ++index) {
    const std::string_view word = takeField(batch);
    const std::string_view clue = takeField(batch);
    const Result<WordIndex> added = objectAt<Lexicon>(list).add(word, clue, takeField(batch));
    if (!added) leftOut.push_back({.index = index, .reason = added.error()});
  }
  return reply("leftOut", leftOut);
}

int wordsStillNeeded(Address list) {
  return static_cast<int>(minTypedWords - std::min(minTypedWords, listAt(list).size()));
}

string wordsWithoutPrompt(Address address) {
  const WordList& list = listAt(address);
  const Settings withNoVoice;
  std::vector<string> words;
  for (WordIndex word = 0; word < list.size(); ++word) {
    const Entry& entry = list.at(word);
    if (spell::promptFor(entry, withNoVoice, list.alphabet()) == Prompt::Look) words.push_back(entry.text);
  }
  return reply("words", words);
}

bool runsRightToLeft(Address list) { return isRightToLeft(listAt(list)); }

string challenge(Address address, int strikeOuts, Seed seed) {
  const WordList& list = listAt(address);
  if (list.size() == 0) return failure(Error::EmptyList);
  const auto [tiles, hand] = makeChallenge(list, strikeOuts, seed);
  return Json()
      .field("letters", joinTiles(tiles, list.alphabet()))
      .field("count", hand.size())
      .field("words", textsOf(list, wordsOf(hand)))
      .finish();
}

string check(Address address, const string& letters, unsigned count, const string& answer) {
  const WordList& list = listAt(address);
  if (list.size() == 0) return failure(Error::EmptyList);
  const Result<Tiles> tiles = splitTiles(letters, list.alphabet());
  if (!tiles || count < 1 || count > maxWordsInPuzzle) return failure(Error::BadPuzzle);
  if (const auto checked = list.alphabet().readChecked(answer, maxAnswerCharacters); !checked) {
    return failure(checked.error());
  }
  return reply("outcome", checkAnswer(list, *tiles, count, answer).outcome);
}

string append(Address list, string typed, const string& tile) {
  appendTile(typed, tile, listAt(list).alphabet());
  return typed;
}

struct PrintedExercise {
  const Exercise* exercise;
  const WordList* list;
};

void describe(Json& json, const PrintedExercise& printed) {
  const auto& [tiles, answers] = *printed.exercise;
  const WordList& list = *printed.list;
  const Entry& drawn = list.at(answers.front());
  json.field("tiles", tiles)
      .field("layout", layoutOf(tiles, list))
      .field("clue", withGap(drawn.clue, drawn.text, list.alphabet()))
      .field("sentence", drawn.sentence)
      .field("answers", textsOf(list, answers));
}

string worksheet(Address address, const string& kind, unsigned count, Seed seed, unsigned version) {
  const WordList& list = listAt(address);
  const std::vector<Exercise> exercises = makeWorksheetVersion(list, named<SheetKind>(kind), count, seed, version);
  std::vector<PrintedExercise> printed(exercises.size());
  std::ranges::transform(exercises, printed.begin(), [&](const Exercise& exercise) {
    return PrintedExercise{.exercise = &exercise, .list = &list};
  });
  return reply("exercises", printed);
}

}  // namespace

EMSCRIPTEN_BINDINGS(lists) {
  using emscripten::function;
  function("facts", &facts);
  function("setupUnsolved", &setup);
  function("updateUnsolved", &update);
  function("createList", &createList);
  function("freeList", &destroy<Lexicon>);
  function("addEntries", &addEntries);
  function("wordsStillNeeded", &wordsStillNeeded);
  function("wordsWithoutPrompt", &wordsWithoutPrompt);
  function("isRightToLeft", &runsRightToLeft);
  function("makeChallenge", &challenge);
  function("checkAnswer", &check);
  function("appendTile", &append);
  function("makeWorksheet", &worksheet);
}

}  // namespace unsolved::js
