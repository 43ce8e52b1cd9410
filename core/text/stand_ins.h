// Languages that borrow from a close relative when the platform or a front end has nothing of their own.
#pragma once

#include <array>
#include <string_view>

namespace unsolved {

struct StandIn {
  std::string_view language;
  /// Whose collation to use. It keeps apart letters that English would merge, such as ñ and n, or ı and i.
  std::string_view forCollation{};
  /// Whose LanguageData to use. Few relatives are close enough to share an alphabet and rude words.
  std::string_view forData{};
};

inline constexpr auto standIns = std::to_array<StandIn>({
    {.language = "nn", .forCollation = "nb", .forData = "nb"},
    {.language = "no", .forCollation = "nb", .forData = "nb"},
    {.language = "is", .forCollation = "nb"},
    {.language = "se", .forCollation = "nb"},
    {.language = "fo", .forCollation = "da"},
    {.language = "kl", .forCollation = "da"},
    {.language = "gl", .forCollation = "es"},
    {.language = "eu", .forCollation = "es"},
    {.language = "ast", .forCollation = "es"},
    {.language = "az", .forCollation = "tr"},
    {.language = "bs", .forCollation = "hr"},
    {.language = "be", .forCollation = "uk"},
    {.language = "mk", .forCollation = "sr"},
    {.language = "kk", .forCollation = "ru"},
    {.language = "ky", .forCollation = "ru"},
    {.language = "yue", .forData = "zh-Hant"},
    {.language = "ti", .forData = "am"},
});

}  // namespace unsolved
