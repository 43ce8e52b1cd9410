// Errors as values. The core throws nothing, and each front end words an Error in its own way.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace unsolved {

inline constexpr std::size_t maxEntryCharacters = 500;
inline constexpr std::size_t maxListBytes = std::size_t{16} * 1024 * 1024;

enum class Error : std::uint8_t {
  NotUtf8,
  TooLong,      ///< Past maxEntryCharacters.
  ListTooLong,  ///< Past maxListBytes.
  NoLetter,
  Duplicate,
  EmptyList,
  BadLanguage,
  BadGuess,     ///< Not exactly one letter.
  BadPuzzle,    ///< Does not belong to the phrase, or asks for an impossible number of words.
  BadSettings,  ///< A setting is out of range.
  BadSave,      ///< Damaged, from a later release, or made with another list.
};

/// A value, or the reason why there is none.
template <typename T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Error error) : error_(error) {}

  explicit operator bool() const { return value_.has_value(); }
  [[nodiscard]] Error error() const { return error_; }

  // NOLINTBEGIN(bugprone-unchecked-optional-access): as with std::optional, the caller tests first.
  T& operator*() { return *value_; }
  const T& operator*() const { return *value_; }
  T* operator->() { return &*value_; }
  const T* operator->() const { return &*value_; }
  // NOLINTEND(bugprone-unchecked-optional-access)

 private:
  std::optional<T> value_;
  Error error_{};
};

}  // namespace unsolved
