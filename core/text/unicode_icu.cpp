// The Unicode interface, answered by ICU.
#include <unicode/brkiter.h>
#include <unicode/coll.h>
#include <unicode/normalizer2.h>
#include <unicode/uniset.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <memory>
#include <span>

#include "core/text/unicode.h"

namespace unsolved::unicode {
namespace {

/// Lends ICU a status code. Its calls here fail only without ICU's data or without memory, and then no game can go on.
template <typename Call>
auto checked(Call call) {
  UErrorCode status = U_ZERO_ERROR;  // NOLINT(misc-const-correctness): the call writes it.
  auto result = call(status);
  if (U_FAILURE(status) != 0) std::abort();
  return result;
}

icu::UnicodeString toIcu(const std::string& text) { return icu::UnicodeString::fromUTF8(text); }

std::string fromIcu(const icu::UnicodeString& text) {
  std::string utf8;
  text.toUTF8String(utf8);
  return utf8;
}

icu::Locale localeOf(const std::string& language) {
  return checked([&](UErrorCode& status) { return icu::Locale::forLanguageTag(language, status); });
}

}  // namespace

std::vector<std::string> segment(const std::string& text) {
  thread_local const std::unique_ptr<icu::BreakIterator> breaks(
      checked([](UErrorCode& status) { return icu::BreakIterator::createCharacterInstance(localeOf("en"), status); }));
  const icu::UnicodeString wide = toIcu(text);
  breaks->setText(wide);
  std::vector<std::string> clusters;
  std::int32_t start = breaks->first();
  for (std::int32_t end = breaks->next(); end != icu::BreakIterator::DONE; start = end, end = breaks->next()) {
    clusters.push_back(fromIcu(wide.tempSubStringBetween(start, end)));
  }
  return clusters;
}

bool hasAny(const std::string& text, CharacterClass characterClass) {
  static thread_local std::map<CharacterClass, icu::UnicodeSet> sets;
  if (!sets.contains(characterClass)) {
    sets.emplace(characterClass,
                 checked([&](UErrorCode& status) { return icu::UnicodeSet(toIcu(characterClass), status); }));
  }
  return sets.at(characterClass).containsSome(toIcu(text)) != 0;
}

std::string compose(const std::string& text) {
  const icu::Normalizer2* nfc = checked(icu::Normalizer2::getNFCInstance);
  return fromIcu(checked([&](UErrorCode& status) { return nfc->normalize(toIcu(text), status); }));
}

std::string decompose(const std::string& text) {
  const icu::Normalizer2* nfkd = checked(icu::Normalizer2::getNFKDInstance);
  return fromIcu(checked([&](UErrorCode& status) { return nfkd->normalize(toIcu(text), status); }));
}

std::string toLower(const std::string& text, const std::string& language) {
  return fromIcu(toIcu(text).toLower(localeOf(language)));
}

std::string toUpper(const std::string& text, const std::string& language) {
  return fromIcu(toIcu(text).toUpper(localeOf(language)));
}

bool canCollate(const std::string& language) {
  std::int32_t count = 0;
  const icu::Locale* available = icu::Collator::getAvailableLocales(count);
  const std::string wanted = localeOf(language).getLanguage();
  return std::ranges::any_of(std::span(available, static_cast<std::size_t>(count)),
                             [&](const icu::Locale& locale) { return wanted == locale.getLanguage(); });
}

int compare(const std::string& a, const std::string& b, const std::string& language, Strength strength) {
  static thread_local std::map<std::pair<std::string, Strength>, std::unique_ptr<icu::Collator>> collators;
  auto& collator = collators[{language, strength}];
  if (!collator) {
    collator.reset(
        checked([&](UErrorCode& status) { return icu::Collator::createInstance(localeOf(language), status); }));
    collator->setStrength(strength == Strength::Letters ? icu::Collator::PRIMARY : icu::Collator::SECONDARY);
  }
  return checked([&](UErrorCode& status) { return collator->compareUTF8(a, b, status); });
}

}  // namespace unsolved::unicode
