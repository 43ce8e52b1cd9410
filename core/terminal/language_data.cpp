#include "core/terminal/language_data.h"

#include <unicode/unistr.h>
#include <unicode/uscript.h>

#include <array>
#include <span>

namespace unsolved {

LanguageData languageDataOf(const Language& language) {
  constexpr int mostScripts = 3;  // Japanese has two kinds of kana, and Han.
  std::array<UScriptCode, mostScripts> scripts{};
  UErrorCode status = U_ZERO_ERROR;
  // ICU would take a bare tag such as "yi" for the name of a script.
  const int count = uscript_getCode((language.tag() + '_').c_str(), scripts.data(), mostScripts, &status);
  LanguageData data;
  if (U_FAILURE(status) != 0) return data;
  for (const UScriptCode script : std::span(scripts).first(static_cast<std::size_t>(count))) {
    uscript_getSampleUnicodeString(script).toUTF8String(data.letters);
  }
  return data;
}

}  // namespace unsolved
