// The functions behind js/progress.ts. They keep nothing: a player's memory is stored by the page.
#include <emscripten/bind.h>

#include "core/progress/key.h"
#include "core/progress/sitting.h"
#include "wasm/convert.h"

namespace unsolved::js {
namespace {

using progress::Memory;
using std::string;

string textAt(const val& object, const char* name) { return object[name].as<string>(); }
int numberAt(const val& object, const char* name) { return object[name].as<int>(); }

string wordKeys(const val& words, const string& language) {
  const auto keys = progress::keysOf(stringsFrom(words), language);
  return keys ? reply("keys", *keys) : failure(keys.error());
}

string remember(int box, Day day, const string& misspelling, const val& attempt) {
  const Memory after = progress::remember({.box = box, .day = day, .misspelling = misspelling},
                                          {.word = {},
                                           .tryNumber = numberAt(attempt, "tryNumber"),
                                           .isRight = attempt["isRight"].isTrue(),
                                           .typed = textAt(attempt, "typed"),
                                           .hints = numberAt(attempt, "hints"),
                                           .sawList = attempt["sawList"].isTrue(),
                                           .prompt = named<Prompt>(textAt(attempt, "prompt")),
                                           .day = numberAt(attempt, "day")});
  return Json().field("box", after.box).field("day", after.day).field("misspelling", after.misspelling).finish();
}

string stageOf(int box) { return reply("stage", progress::stageOf({.box = box})); }

bool isDue(int box, Day day, Day today) { return progress::isDue({.box = box, .day = day}, today); }

string chooseSitting(const val& candidates, Day today) {
  std::vector<progress::Remembered> words(static_cast<std::size_t>(numberAt(candidates, "length")));
  for (int place = 0; progress::Remembered & word : words) {
    const val candidate = candidates[place++];
    word.key = textAt(candidate, "key");
    word.memory.box = numberAt(candidate, "box");
    word.memory.day = numberAt(candidate, "day");
  }
  return reply("keys", progress::chooseSitting(words, today));
}

}  // namespace

EMSCRIPTEN_BINDINGS(progress) {
  using emscripten::function;
  function("wordKeys", &wordKeys);
  function("remember", &remember);
  function("stageOf", &stageOf);
  function("isDue", &isDue);
  function("chooseSitting", &chooseSitting);
}

}  // namespace unsolved::js
