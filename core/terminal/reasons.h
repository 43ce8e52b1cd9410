// The terminal's wording of the engine's errors.
#pragma once

#include <string_view>

#include "core/base/result.h"

namespace unsolved {

/// Completes a sentence about a phrase, a word or a list.
constexpr std::string_view reasonFor(Error error) {
  switch (error) {
    case Error::NotUtf8: return "is not valid UTF-8";
    case Error::TooLong: return "is longer than the limit of 500 characters";
    case Error::ListTooLong: return "is longer than the limit of 16 MB";
    case Error::NoLetter: return "has no letter";
    case Error::EmptyList: return "has no word to play";
    default: return "cannot be used";
  }
}

}  // namespace unsolved
