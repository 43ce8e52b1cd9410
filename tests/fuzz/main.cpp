// libFuzzer's way in. An input's last byte picks the target.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "core/text/utf8.h"
#include "tests/fuzz/targets.h"

namespace unsolved::fuzz {
namespace {

constexpr std::u32string_view awkward =
    U"\u00DF\u1E9E\u0130\u0131\u0149\u01C5\u01F0\uFB01\u00E9\u00F1\u00E5\u212B\u0140\u00B7"  // Odd cases
    U"\u03A3\u03C2\u0390\u1FB3\u0345\u037A\u0439\u13A0\u10D0\u2160\u24B6\u00AA\u02B0"
    U"\u0301\u0307\u0308\u0323\u0338\u034F\u200C\u200D\uFE0F\u20E3\u00AD"      // Marks and joiners
    U"\u0600\u0D4E\U000111C2\u0640\u0627\u0644\u0653\uFDFA\u05D0\u05BC\uFB2A"  // The first three join what follows
    U"\u0915\u094D\u0937\u093F\u0958\u0A30\u0A71\u0E01\u0E33\u0E40\u0F43\u0F73"
    U"\u1100\u1161\u11A8\uAC00\u3164\u304B\u3099\u30AC\u30FC\u309D\uFF76\uFF9E\u718A\uF900"
    U"\u0663\u00B2\u00A0\u2000\u2028\uFEFF\uFFFD\u02BC\u2139\U0001F1EB\U0001F469\U0001F3FD\U00010400\U0010FFFF";

}  // namespace

std::size_t Input::below(std::size_t bound) {
  if (rest_.empty()) return 0;
  const auto byte = static_cast<unsigned char>(rest_.back());
  rest_.remove_suffix(1);
  return byte % bound;
}

int Input::between(int least, int most) {
  return least + static_cast<int>(below(static_cast<std::size_t>(most - least) + 1));
}

std::string Input::text() {
  std::string_view line = rest_.substr(0, rest_.find('\n'));
  rest_.remove_prefix(std::min(rest_.size(), line.size() + 1));
  std::string text;
  while (!line.empty()) {
    const utf8::CodePoint next = utf8::first(line);
    const auto byte = static_cast<unsigned char>(line.front());
    const bool isKept = next.valid || byte >= 0xFE;
    text += isKept ? std::string(line.substr(0, next.bytes)) : utf8::encode(awkward.at(byte % awkward.size()));
    line.remove_prefix(next.bytes);
  }
  return text;
}

Language Input::language() {
  constexpr std::array tags{"en", "es", "tr", "de", "da", "cs", "lt", "el", "ar", "hi", "th", "ja", "ko", "vi"};
  return *Language::parse(tags.at(below(tags.size())));
}

std::unique_ptr<WordList> Input::emptyList() {
  const Language chosen = language();
  const Accents accents = flag() ? Accents::Count : Accents::Ignored;
  const LanguageData data{.letters = flag() ? "abcñß" : "", .spareLetters = "xyzéαβか", .rudeWords = {"ab", "é"}};
  return std::make_unique<WordList>(chosen, accents, data);
}

std::unique_ptr<WordList> Input::list() {
  std::unique_ptr<WordList> list = emptyList();
  for (int entries = between(1, 6); entries > 0; --entries) static_cast<void>(list->add(text()));
  if (list->size() == 0) require(static_cast<bool>(list->add("owl")));
  return list;
}

void require(bool holds, std::source_location where) {
  if (holds) return;
  std::cerr << where.file_name() << ':' << where.line() << ": a rule is broken\n";
  std::abort();
}

}  // namespace unsolved::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace unsolved::fuzz;
  constexpr std::array targets{languageTags, phrases, lists, puzzles, spellings, worksheets, sessions, saves, matches};
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): the same bytes, as text.
  Input input({reinterpret_cast<const char*>(data), size});
  targets.at(input.below(targets.size()))(input);
  return 0;
}
