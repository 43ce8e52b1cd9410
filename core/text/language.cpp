#include "core/text/language.h"

#include <algorithm>
#include <vector>

#include "core/text/stand_ins.h"
#include "core/text/unicode.h"

namespace unsolved {
namespace {

std::string standInFor(std::string_view code) {
  for (const StandIn& standIn : standIns) {
    if (standIn.language == code && !standIn.forCollation.empty()) return std::string(standIn.forCollation);
  }
  return "en";
}

/// Every platform has English. Asking about it would load the platform's collation data, which is slow.
bool canCollate(const std::string& code) { return code == "en" || unicode::canCollate(code); }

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
  if (!canCollate(code)) {
    const std::string standIn = standInFor(code);
    Language language = canCollate(standIn) ? Language(standIn) : Language();
    language.isStandIn_ = true;
    return language;
  }
  // A script can change which letters are the same; a region only changes their order.
  if (subtags.back() == "latin") return Language(code + "-Latn");
  if (subtags.back() == "cyrillic") return Language(code + "-Cyrl");
  if (subtags.size() > 1 && isWord(subtags.at(1), 4, 4)) return Language(code + '-' + subtags.at(1));
  return Language(code);
}

bool Language::is(std::string_view code) const { return std::string_view(tag_).substr(0, tag_.find('-')) == code; }

}  // namespace unsolved
