// The functions behind js/results.ts, which also lays out the batches that are read here.
#include <emscripten/bind.h>

#include "core/results/table.h"
#include "wasm/batch.h"
#include "wasm/convert.h"

namespace unsolved::results {

// These are found by argument-dependent lookup, so they are in the namespace of what they describe.
// NOLINTBEGIN(misc-use-anonymous-namespace)
static void describe(js::Json& json, const Misspelling& misspelling) {
  json.field("typed", misspelling.typed).field("count", misspelling.count);
}

static void describe(js::Json& json, const Word& word) {
  json.field("text", word.text)
      .field("asked", word.asked)
      .field("right", word.right)
      .field("misspellings", word.misspellings);
}

static void describe(js::Json& json, const Pupil& pupil) {
  json.field("name", pupil.name)
      .field("reports", pupil.reports)
      .field("counted", pupil.counted)
      .field("right", pupil.right)
      .field("mayBeTwo", pupil.mayBeTwo)
      .field("columns", pupil.columns);
}
// NOLINTEND(misc-use-anonymous-namespace)

}  // namespace unsolved::results

namespace unsolved::js {
namespace {

using std::string;

int takeNumber(std::string_view& batch) {
  unsigned number = 0;
  for (const char digit : takeField(batch)) number = (10 * number) + static_cast<unsigned>(digit - '0');
  return static_cast<int>(number);
}

/// A count, and then that many fields.
std::vector<string> takeTexts(std::string_view& batch) {
  std::vector<string> texts;
  for (int left = takeNumber(batch); left > 0; --left) texts.emplace_back(takeField(batch));
  return texts;
}

std::vector<results::Report> reportsIn(std::string_view batch) {
  std::vector<results::Report> reports(static_cast<std::size_t>(takeNumber(batch)));
  for (results::Report& report : reports) {
    report.id = takeField(batch);
    report.name = takeField(batch);
    report.attempt = takeNumber(batch);
    report.minute = takeNumber(batch);
    report.answers = std::vector<results::Answer>(static_cast<std::size_t>(takeNumber(batch)));
    for (results::Answer& answer : report.answers) {
      answer.word = takeField(batch);
      answer.isRight = takeNumber(batch) == 1;
      answer.typed = takeField(batch);
    }
  }
  return reports;
}

string fullestCopies(const string& reports) { return reply("places", results::fullestCopies(reportsIn(reports))); }

string tabulate(const string& reports, const string& chosen) {
  std::string_view batch = chosen;
  const Result<Language> language = Language::parse(takeField(batch));
  results::Choices choices;
  choices.counted = named<results::Counted>(takeField(batch));
  for (auto* texts : {&choices.filings, &choices.merges, &choices.classList}) *texts = takeTexts(batch);
  const results::Table table = results::tabulate(reportsIn(reports), choices, language ? *language : Language());
  return Json()
      .field("pupils", table.pupils)
      .field("words", table.words)
      .field("hardWords", table.hardWords)
      .field("missing", table.missing)
      .finish();
}

}  // namespace

EMSCRIPTEN_BINDINGS(results) {
  emscripten::function("fullestCopies", &fullestCopies);
  emscripten::function("tabulate", &tabulate);
}

}  // namespace unsolved::js
