#include "core/results/table.h"

#include <algorithm>
#include <utility>

#include "core/results/names.h"
#include "core/results/places.h"

namespace unsolved::results {
namespace {

int rightIn(const Report& report) {
  return static_cast<int>(std::ranges::count(report.answers, true, &Answer::isRight));
}

bool countsBefore(const Report& a, const Report& b, Counted counted) {
  if (counted == Counted::Latest) return a.minute == b.minute ? a.attempt > b.attempt : a.minute > b.minute;
  if (counted == Counted::Best && rightIn(a) != rightIn(b)) return rightIn(a) > rightIn(b);
  return a.attempt == b.attempt ? a.minute < b.minute : a.attempt < b.attempt;
}

std::vector<Pupil> pupilsOf(const std::vector<Report>& reports, const Choices& choices, const Alphabet& alphabet) {
  std::vector<std::string> mergeKeys = choices.merges;
  for (std::string& name : mergeKeys) name = nameKey(name, alphabet);

  std::vector<Pupil> pupils;
  PlaceByKey byName;
  PlaceByKey attemptsSeen;
  for (const int place : fullestCopies(reports)) {
    const Report& report = at(reports, place);
    std::string_view name = report.name;
    for (std::size_t pair = 0; pair + 1 < choices.filings.size(); pair += 2) {
      if (choices.filings[pair] == report.id) name = choices.filings[pair + 1];
    }
    std::string key = nameKey(name, alphabet);
    for (std::size_t pair = 0; pair + 1 < mergeKeys.size(); pair += 2) {
      if (mergeKeys[pair] != key) continue;
      name = choices.merges[pair + 1];
      key = mergeKeys[pair + 1];
    }
    // A report with no name is a pupil of its own. No name's key starts with a space.
    if (key.empty()) key.append(" ").append(report.id);

    Pupil& pupil = itemOf(pupils, byName, key);
    const bool isNew = pupil.reports.empty();
    if (isNew || isBetterWritten(name, pupil.name, alphabet)) pupil.name = name;
    if (isNew || countsBefore(report, at(reports, pupil.counted), choices.counted)) pupil.counted = place;
    if (placeOf(attemptsSeen, std::to_string(report.attempt) + ' ' + key, place) != place) pupil.mayBeTwo = true;
    pupil.reports.push_back(place);
  }
  return pupils;
}

/// Counts answers by word. Of two ways to write a text, the greater is shown, which is the one in small letters.
class Tally {
 public:
  explicit Tally(const Alphabet& alphabet) : alphabet_(&alphabet) {}

  /// Returns the place of the answer's word, or `nowhere` if this pupil has answered it already.
  int add(const Answer& answer, int pupil) {
    int& place = placeOf(byText_, answer.word, nowhere);
    if (place == nowhere) place = placeOf(byKey_, wordKey(answer.word, *alphabet_), countOf(words_));
    if (place == countOf(words_)) {
      words_.emplace_back();
      lastPupils_.push_back(nowhere);
    }
    if (std::exchange(at(lastPupils_, place), pupil) == pupil) return nowhere;

    Word& word = at(words_, place);
    word.text = std::max(word.text, answer.word);
    ++word.asked;
    if (answer.isRight) {
      ++word.right;
    } else if (const std::string key = wordKey(answer.typed, *alphabet_); !key.empty()) {
      Misspelling& misspelling = itemOf(word.misspellings, byMisspelling_, std::to_string(place) + ' ' + key);
      misspelling.typed = std::max(misspelling.typed, answer.typed);
      ++misspelling.count;
    }
    return place;
  }

  [[nodiscard]] const std::vector<Word>& words() const { return words_; }

 private:
  const Alphabet* alphabet_;
  std::vector<Word> words_;
  std::vector<int> lastPupils_;
  PlaceByKey byText_;  ///< Saves working out the key of a word for every pupil.
  PlaceByKey byKey_;
  PlaceByKey byMisspelling_;
};

bool isHarder(const Word& a, const Word& b) {
  const std::int64_t lead = (std::int64_t{b.right} * a.asked) - (std::int64_t{a.right} * b.asked);
  if (lead != 0) return lead > 0;
  return a.asked == b.asked ? a.text < b.text : a.asked > b.asked;
}

void addCommonest(std::vector<Misspelling>& commonest, const std::vector<Misspelling>& all) {
  const auto isCommoner = [&](int first, int second) {
    const Misspelling& a = at(all, first);
    const Misspelling& b = at(all, second);
    return a.count == b.count ? a.typed < b.typed : a.count > b.count;
  };
  for (const int place : ranked(all.size(), isCommoner)) {
    if (countOf(commonest) < mostMisspellings) commonest.emplace_back() = at(all, place);
  }
}

}  // namespace

Table tabulate(const std::vector<Report>& reports, const Choices& choices, const Language& language) {
  const Alphabet alphabet(language, Accents::Count);
  Table table{.pupils = pupilsOf(reports, choices, alphabet), .words = {}, .missing = {}};

  Tally tally(alphabet);
  std::vector<std::string> names;
  for (Pupil& pupil : table.pupils) {
    names.emplace_back(pupil.name);
    for (const Answer& answer : at(reports, pupil.counted).answers) {
      pupil.columns.push_back(tally.add(answer, pupil.counted));
      if (answer.isRight && pupil.columns.back() != nowhere) ++pupil.right;
    }
  }

  const std::vector<Word>& words = tally.words();
  std::vector<int> columns(words.size());
  for (const int place : ranked(words.size(), [&](int a, int b) { return isHarder(at(words, a), at(words, b)); })) {
    const Word& word = at(words, place);
    at(columns, place) = countOf(table.words);
    Word& shown = table.words.emplace_back();
    shown.text = word.text;
    shown.asked = word.asked;
    shown.right = word.right;
    addCommonest(shown.misspellings, word.misspellings);
    if (word.right < word.asked && table.hardWords < mostHardWords) ++table.hardWords;
  }
  for (Pupil& pupil : table.pupils) {
    for (int& column : pupil.columns) column = column == nowhere ? nowhere : at(columns, column);
  }

  // A register often leaves out the accents that a pupil writes, or the reverse.
  table.missing = missingFrom(choices.classList, names, Alphabet(Language(), Accents::Ignored));
  return table;
}

}  // namespace unsolved::results
