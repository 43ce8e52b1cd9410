#include "core/terminal/word_input.h"

#include <algorithm>
#include <fstream>
#include <iostream>

#include "core/terminal/lines.h"
#include "core/terminal/reasons.h"
#include "core/text/utf8.h"
#include "core/text/words.h"

namespace unsolved {
namespace {

[[noreturn]] void refuse(const std::string& subject, Error error) {
  throw Refusal(subject + ' ' + std::string(reasonFor(error)) + '.');
}

/// Counts what was read, and not only what was kept, so that endless repeats end too.
void countBytes(std::size_t& total, const std::string& line) {
  total += line.size() + 1;
  if (total > maxListBytes + 1) refuse("The list", Error::ListTooLong);
}

/// A repeated word needs no remark: it simply counts once.
void addOrExplain(WordList& list, const std::string& entry, std::ostream& remarks) {
  const Result<WordIndex> added = list.add(entry);
  if (added || added.error() == Error::Duplicate) return;
  if (added.error() == Error::ListTooLong) refuse("The list", added.error());
  if (added.error() != Error::NoLetter) {
    remarks << "Left out an entry that " << reasonFor(added.error()) << ".\n";
    return;
  }
  // Word by word, which leaves out control characters, and says nothing about a blank line.
  for (const Characters& word : splitWords(list.alphabet().read(entry))) {
    remarks << "Left out \"" << textOf(word) << "\", which " << reasonFor(added.error()) << ".\n";
  }
}

/// Whether a file that starts with this line has columns, which would be played as if they were part of the words.
bool startsTable(const std::filesystem::path& path, std::string line) {
  line.resize(std::min(line.size(), line.find('\r')));
  std::erase(line, '"');  // A spreadsheet drops the quotes when it saves the file again.
  for (const std::string_view exportedHeader : {"Word,Clue", "Word;Clue", "Word\tClue"}) {
    if (line.starts_with(exportedHeader)) return true;
  }
  if (path.extension() != ".csv" && path.extension() != ".CSV") return false;
  // A spreadsheet writes no space after its separator. A person does, as in "ready, steady, go".
  const auto separates = [](char first, char next) { return (first == ',' || first == ';') && next != ' '; };
  return std::ranges::adjacent_find(line, separates) != line.end();
}

}  // namespace

bool askForWords(WordList& list) {
  std::cout << "Enter at least five animal names, e.g., cat, dog, etc...\n";
  std::size_t bytes = 0;
  for (;;) {
    const std::optional<std::string> line = promptLine("> ");
    if (!line) return false;
    countBytes(bytes, *line);
    if (!utf8::isValid(*line)) {
      std::cout << "That line " << reasonFor(Error::NotUtf8) << ".\n";
      continue;
    }
    const std::vector<Characters> words = splitWords(list.alphabet().read(*line));
    if (words.empty() && list.size() >= minTypedWords) return true;
    for (const Characters& word : words) addOrExplain(list, textOf(word), std::cout);
  }
}

void readWordFile(const std::filesystem::path& path, WordList& list) {
  std::ifstream file(path, std::ios::binary);
  if (!file || std::filesystem::is_directory(path)) throw Refusal("Cannot read the file " + path.string() + '.');
  if (std::filesystem::is_regular_file(path) && std::filesystem::file_size(path) > maxListBytes) {
    refuse(path.string(), Error::ListTooLong);
  }
  std::size_t bytes = 0;
  int lineNumber = 0;
  while (const std::optional<std::string> line = readLine(file)) {
    countBytes(bytes, *line);
    ++lineNumber;
    // UTF-16 without a byte-order mark is full of NULs, which are valid UTF-8 only by accident.
    if (!utf8::isValid(*line) || line->find('\0') != std::string::npos) {
      refuse("Line " + std::to_string(lineNumber) + " of " + path.string(), Error::NotUtf8);
    }
    if (lineNumber == 1 && startsTable(path, *line)) {
      throw Refusal(path.string() +
                    " is a CSV table, and --words reads one entry a line. Open it in a spreadsheet, and copy the"
                    " words, without their heading, into a text file. Give their language with --lang.");
    }
    // Old Macs, and some spreadsheets on new ones, end lines with a carriage return alone.
    for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 1) {
      end = line->find('\r', start);
      addOrExplain(list, line->substr(start, end - start), std::cerr);
    }
  }
  if (list.size() == 0) refuse(path.string(), Error::EmptyList);
}

}  // namespace unsolved
