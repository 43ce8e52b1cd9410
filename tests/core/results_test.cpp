// A class's reports, added up: copies, names, attempts, words and the class list.
#include "core/base/random.h"
#include "core/results/table.h"
#include "tests/core/support.h"

namespace unsolved::test {
namespace {

using namespace results;
using Reports = std::vector<Report>;

Answer right(std::string_view word) { return {.word = word, .isRight = true}; }
Answer wrong(std::string_view word, std::string_view typed = "") { return {.word = word, .typed = typed}; }

/// Each pupil as `name right id`, in byte order.
Texts pupilsIn(const Reports& reports, const Choices& choices = {}, std::string_view tag = "en") {
  Texts lines;
  for (const Pupil& pupil : tabulate(reports, choices, language(tag)).pupils) {
    const std::string id(reports.at(static_cast<std::size_t>(pupil.counted)).id);
    lines.push_back(std::string(pupil.name) + " " + std::to_string(pupil.right) + " " + id +
                    (pupil.mayBeTwo ? "?" : ""));
  }
  std::ranges::sort(lines);
  return lines;
}

Texts wordsIn(const results::Table& table) {
  Texts lines;
  for (const Word& word : table.words) {
    std::string line = std::string(word.text) + " " + std::to_string(word.right) + "/" + std::to_string(word.asked);
    for (const auto& [typed, count] : word.misspellings) line += " " + std::string(typed) + std::to_string(count);
    lines.push_back(line);
  }
  return lines;
}

/// A report for each name, which is also its id. Their attempts are numbered from 1.
Reports reportsOf(const Texts& names) {
  Reports reports;
  for (const std::string& name : names) {
    reports.push_back({.id = name, .name = name, .attempt = static_cast<int>(reports.size()) + 1});
  }
  return reports;
}

bool areOnePupil(const std::string& a, const std::string& b, std::string_view tag = "en") {
  const Texts names{a, b};
  return pupilsIn(reportsOf(names), {}, tag).size() == 1;
}

Texts missing(const Texts& classList, const Texts& names) {
  Texts found;
  for (const int place : tabulate(reportsOf(names), {.classList = classList}, {}).missing) {
    found.push_back(classList.at(static_cast<std::size_t>(place)));
  }
  return found;
}

TEST_CASE("the same report twice counts once, and of two copies the fuller") {
  const Report early{.id = "a", .name = "Ana", .minute = 9, .answers = {right("owl")}};
  const Report whole{.id = "a", .name = "Ana", .minute = 5, .answers = {right("owl"), right("yak")}};
  CHECK(fullestCopies({whole, whole}) == std::vector{0});
  CHECK(fullestCopies({early, whole, early}) == std::vector{1});
  CHECK(pupilsIn({whole, early, whole}) == Texts{"Ana 2 a"});
  CHECK(pupilsIn({{.id = "a", .name = ""}, {.id = "a", .name = "Ana"}}) == Texts{"Ana 0 a"});
}

TEST_CASE("names that differ in case, spacing or punctuation are one pupil") {
  CHECK(areOnePupil("Ana López", "  ANA   LÓPEZ "));
  CHECK(areOnePupil("Ana López", "ana\u00A0lo\u0301pez"));
  CHECK(areOnePupil("Mary Jane", "maryjane"));
  CHECK(areOnePupil("Mary Jane", "Mary-Jane"));
  CHECK(areOnePupil("Ben O'Neil", "ben o’neil"));
  CHECK(areOnePupil("Ben J.", "ben j"));
  CHECK(areOnePupil("ΝΙΚΟΣ", "Νικος"));
  CHECK(areOnePupil("王 明", "王明"));
  CHECK(areOnePupil("IŞIK", "Işık", "tr"));

  CHECK_FALSE(areOnePupil("Ann A", "Anna"));
  CHECK_FALSE(areOnePupil("René", "Rene"));
  CHECK_FALSE(areOnePupil("Sam", "Sam (2)"));
  CHECK_FALSE(areOnePupil("🐱", "🐶"));
  CHECK_FALSE(areOnePupil("", " "));
}

TEST_CASE("a name is shown in its tidiest form") {
  const Texts names{"ana ruiz", "ANA RUIZ", "Ana  Ruiz", "Ana Ruiz"};
  CHECK(pupilsIn(reportsOf(names)) == Texts{"Ana Ruiz 0 ana ruiz"});
}

TEST_CASE("the first attempt counts, unless the teacher asks for the latest or the best") {
  const Reports reports{
      {.id = "c", .name = "Ana", .attempt = 3, .minute = 30, .answers = {right("owl"), wrong("yak")}},
      {.id = "b", .name = "Ana", .attempt = 2, .minute = 20, .answers = {right("owl"), right("yak")}},
      {.id = "d", .name = "Ana", .attempt = 1, .minute = 10, .answers = {wrong("owl"), wrong("yak")}},
  };
  CHECK(pupilsIn(reports) == Texts{"Ana 0 d"});
  CHECK(pupilsIn(reports, {.counted = Counted::Latest}) == Texts{"Ana 1 c"});
  CHECK(pupilsIn(reports, {.counted = Counted::Best}) == Texts{"Ana 2 b"});
  CHECK(wordsIn(tabulate(reports, {}, {})) == Texts{"owl 0/1", "yak 0/1"});
}

TEST_CASE("the teacher can merge two names, and part two pupils of one name") {
  const Reports reports{
      {.id = "a", .name = "Sam", .minute = 2},
      {.id = "b", .name = "sam", .minute = 1},
      {.id = "c", .name = "Sammy", .attempt = 2},
  };
  CHECK(pupilsIn(reports) == Texts{"Sam 0 b?", "Sammy 0 c"});
  CHECK(pupilsIn(reports, {.filings = {"b", "Sam (2)"}}) == Texts{"Sam (2) 0 b", "Sam 0 a", "Sammy 0 c"});
  CHECK(pupilsIn(reports, {.filings = {"b", "Sam (2)"}, .merges = {"SAMMY", "Sam", "Sam", "Sam Lee"}}) ==
        Texts{"Sam (2) 0 b", "Sam Lee 0 a"});
  CHECK(pupilsIn(reports, {.merges = {"Sam", "Sammy", "Sammy", "Sam"}}) == Texts{"Sam 0 b?"});
}

TEST_CASE("words come hardest first, each with its commonest misspellings") {
  const Reports reports{
      {.id = "a", .name = "A", .answers = {wrong("friend", "freind"), right("owl"), wrong("école", "ecole")}},
      {.id = "b", .name = "B", .answers = {right("Owl"), wrong("friend", "FREIND "), right("école")}},
      {.id = "c", .name = "C", .answers = {wrong("friend", "frend"), wrong("école"), wrong("yak", "yack")}},
      {.id = "d", .name = "D", .answers = {wrong("friend", "frind"), right("friend")}},
      {.id = "e", .name = "E", .answers = {wrong("friend", "phrend")}},
  };
  const results::Table table = tabulate(reports, {}, {});
  CHECK(wordsIn(table) == Texts{"friend 0/5 freind2 frend1 frind1", "yak 0/1 yack1", "école 1/3 ecole1", "owl 2/2"});
  CHECK(table.hardWords == 3);
  CHECK(table.pupils.at(1).columns == std::vector{3, 0, 2});
  CHECK(table.pupils.at(3).columns == std::vector{0, -1});
  CHECK(table.pupils.at(3).right == 0);
}

TEST_CASE("at most ten words are the hardest") {
  Report report{.id = "a", .name = "Ana"};
  for (std::size_t length = 1; length <= 12; ++length) report.answers.push_back(wrong({aToZ, length}));
  CHECK(tabulate({report}, {}, {}).hardWords == 10);
  CHECK(tabulate({}, {}, {}).hardWords == 0);
}

TEST_CASE("the class list shows who has not handed in") {
  CHECK(missing({"Ana López", "Ben Ng", "Cy Oh"}, {"ana lopez", "Ng Ben"}) == Texts{"Cy Oh"});
  CHECK(missing({"Ana López", "Ben Ng", "Cy"}, {"Ben N.", "Ana", "Cy Oh"}).empty());
  CHECK(missing({"Sam Lee", "Sam Cho"}, {"Sam"}) == Texts{"Sam Lee", "Sam Cho"});
  CHECK(missing({"Sam Lee", "Sam Cho"}, {"Sam", "Sam L"}) == Texts{"Sam Cho"});
  CHECK(missing({"Sam Lee", "Sam"}, {"Sam"}) == Texts{"Sam Lee"});
  CHECK(missing({"Sam Lee"}, {"Sam Cho", "S L", "", "Samuel"}) == Texts{"Sam Lee"});
  CHECK(missing({"Sam", "Sam"}, {"Sam"}) == Texts{"Sam"});
  CHECK(missing({"Sam", "Sam"}, {"Sam", "Sam (2)"}).empty());
}

/// Few values for each part, so that ids, names and times often collide.
Reports anyReports(Random& random) {
  const auto oneOf = [&](std::initializer_list<std::string_view> texts) {
    return *std::next(texts.begin(), static_cast<std::ptrdiff_t>(random.below(texts.size())));
  };
  Reports reports(random.below(20));
  for (Report& report : reports) {
    report.id = std::string_view(aToZ).substr(random.below(10), 1);
    report.name = oneOf({"Ana", "ana ", "ANA", "Ben", "Ben Ng", "Cy", ""});
    report.attempt = 1 + static_cast<int>(random.below(2));
    report.minute = static_cast<int>(random.below(2));
    report.answers.resize(random.below(4));
    for (Answer& answer : report.answers) {
      answer.word = oneOf({"owl", "Owl", "yak", "newt", "élan"});
      answer.isRight = random.below(2) == 0;
      if (!answer.isRight) answer.typed = oneOf({"", "x", "X", "y", "z", "w"});
    }
  }
  return reports;
}

TEST_CASE("neither the order of arrival nor a repeat ever changes the table, and its sums agree") {
  for (Seed seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Reports reports = anyReports(random);
    Reports again = reports;
    for (const Report& report : reports) {
      if (random.below(3) == 0) again.push_back(report);
    }
    std::shuffle(again.begin(), again.end(), random);
    const Choices choices{.counted = static_cast<Counted>(seed % 3),
                          .filings = {"a", "Di"},
                          .merges = {"Cy", "Ben"},
                          .classList = {"Ana Ruiz", "Ben Ng", "Di", "Cy"}};

    const results::Table table = tabulate(reports, choices, {});
    const results::Table other = tabulate(again, choices, {});
    REQUIRE(pupilsIn(reports, choices) == pupilsIn(again, choices));
    CHECK(wordsIn(table) == wordsIn(other));
    CHECK(table.missing == other.missing);
    int balance = 0;
    for (std::size_t place = 0; place < table.pupils.size(); ++place) {
      CHECK(table.pupils.at(place).columns == other.pupils.at(place).columns);
      balance += table.pupils.at(place).right;
    }
    for (const Word& word : table.words) balance -= word.right;
    CHECK(balance == 0);
  }
}

}  // namespace
}  // namespace unsolved::test
