#include "core/text/language.h"

#include <algorithm>
#include <array>
#include <vector>

#include "core/text/unicode.h"

namespace unsolved {
namespace {

struct Relative {
  std::string_view language;
  std::string_view standIn;
};

/// Each stand-in keeps apart letters that English would merge, such as ñ and n, or ı and i.
constexpr auto relatives = std::to_array<Relative>({{"nn", "nb"},
                                                    {"no", "nb"},
                                                    {"is", "nb"},
                                                    {"se", "nb"},
                                                    {"fo", "da"},
                                                    {"kl", "da"},
                                                    {"gl", "es"},
                                                    {"eu", "es"},
                                                    {"ast", "es"},
                                                    {"az", "tr"},
                                                    {"bs", "hr"},
                                                    {"be", "uk"},
                                                    {"mk", "sr"},
                                                    {"kk", "ru"},
                                                    {"ky", "ru"}});

bool isWord(std::string_view subtag, std::size_t shortest, std::size_t longest) {
  return subtag.size() >= shortest && subtag.size() <= longest &&
         std::ranges::all_of(subtag, [](char c) { return c >= 'a' && c <= 'z'; });
}

/// The tag's parts in lower case, or none if it holds a character that no tag does.
std::vector<std::string> subtagsOf(std::string_view tag) {
  std::vector<std::string> subtags(1);
  for (const char written : tag) {
    const char c = written >= 'A' && written <= 'Z' ? static_cast<char>(written - 'A' + 'a') : written;
    if (c == '-' || c == '_' || c == '.' || c == '@') {
      subtags.emplace_back();
    } else if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) {
      subtags.back() += c;
    } else {
      return {};
    }
  }
  return subtags;
}

}  // namespace

Result<Language> Language::parse(std::string_view tag) {
  constexpr std::size_t longestTag = 64;
  if (tag.empty() || tag == "C" || tag.starts_with("C.") || tag == "POSIX") return Language();
  if (tag.size() > longestTag) return Error::BadLanguage;
  const std::vector<std::string> subtags = subtagsOf(tag);
  if (subtags.empty() || !isWord(subtags.front(), 2, 3)) return Error::BadLanguage;

  const std::string& code = subtags.front();
  if (!unicode::canCollate(code)) {
    // NOLINTNEXTLINE(readability-qualified-auto): only some standard libraries make this iterator a pointer.
    const auto relative = std::ranges::find(relatives, code, &Relative::language);
    const std::string standIn(relative == relatives.end() ? "en" : relative->standIn);
    return unicode::canCollate(standIn) ? Language(standIn) : Language();
  }
  // A script can change which letters are the same; a region only changes their order.
  if (subtags.back() == "latin") return Language(code + "-Latn");
  if (subtags.back() == "cyrillic") return Language(code + "-Cyrl");
  if (subtags.size() > 1 && isWord(subtags.at(1), 4, 4)) return Language(code + '-' + subtags.at(1));
  return Language(code);
}

bool Language::is(std::string_view code) const { return std::string_view(tag_).substr(0, tag_.find('-')) == code; }

}  // namespace unsolved
