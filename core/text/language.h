// Which language's idea of "the same letter" a game follows.
#pragma once

#include <string>
#include <string_view>

#include "core/base/result.h"

namespace unsolved {

class Language {
 public:
  /// English.
  Language() = default;

  /// Takes BCP 47 and POSIX tags (`pt-BR`, `pt_BR.UTF-8`, `sr@latin`); an empty one is English. A language that the
  /// platform cannot collate gives way to a close relative, then to English, and never to the device's language.
  static Result<Language> parse(std::string_view tag);

  /// The BCP 47 tag of the collation in use.
  [[nodiscard]] const std::string& tag() const { return tag_; }
  [[nodiscard]] bool is(std::string_view code) const;

  /// Whether the collation is another language's, because the platform lacks the one that was asked for.
  [[nodiscard]] bool isStandIn() const { return isStandIn_; }

 private:
  explicit Language(std::string tag) : tag_(std::move(tag)) {}

  std::string tag_ = "en";
  bool isStandIn_ = false;
};

}  // namespace unsolved
