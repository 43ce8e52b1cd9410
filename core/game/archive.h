// Writes or reads a save, so that one function lists a thing's fields for both directions.
//
// A save is a row of numbers, each followed by a space. An array is its length and its items; a string is its length
// in bytes and then the bytes. A word is its text, or in version 1 its index.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/words/deck.h"

namespace unsolved {

inline constexpr int saveVersion = 2;

/// A save names a word up to a few times, so it can be longer than its list.
inline constexpr std::size_t maxSaveBytes = 4 * maxListBytes;

/// When it writes, it changes nothing that it is given. When it reads, it gives only zeros after the first fault, so
/// the caller need check just once, at the end.
class Archive {
 public:
  /// For writing.
  explicit Archive(const WordList& list) : list_(&list) {}

  /// For reading.
  Archive(const WordList& list, std::string_view text)
      : list_(&list), rest_(text), isReading_(true), isSound_(text.size() <= maxSaveBytes) {}

  void operator()(auto&... values) { (field(values), ...); }

  /// The format's version, which must come first.
  void versionField();

  /// A word that is no longer on the list is read as unlistedWord.
  void word(WordIndex& word);
  void words(std::vector<WordIndex>& words);

  /// An array, with `each` listing the fields of an item. When reading, it must start empty.
  template <typename Item, typename Each>
  void items(std::vector<Item>& items, Each each, std::size_t most = maxSaveBytes) {
    const std::size_t count = length(items.size(), most);
    for (std::size_t place = 0; place < count && isSound_; ++place) {
      each(isReading_ ? items.emplace_back() : items.at(place));
    }
  }

  /// Makes it a fault unless this holds.
  void require(bool holds) { isSound_ = isSound_ && (holds || !isReading_); }

  [[nodiscard]] const WordList& list() const { return *list_; }
  [[nodiscard]] int version() const { return version_; }
  [[nodiscard]] bool isReading() const { return isReading_; }
  [[nodiscard]] bool isSound() const { return isSound_; }
  [[nodiscard]] bool hasReadAll() const { return isSound_ && rest_.empty(); }
  std::string takeWritten() { return std::move(written_); }

 private:
  /// Writes `value` and returns it, or else returns what it reads.
  std::int64_t number(std::int64_t value, std::int64_t least, std::int64_t most);
  std::size_t length(std::size_t length, std::size_t most);

  template <typename Scalar>
  void scalar(Scalar& value, std::int64_t least, std::int64_t most) {
    const std::int64_t read = number(static_cast<std::int64_t>(value), least, most);
    if (isReading_) value = static_cast<Scalar>(read);
  }

  void field(bool& value);
  void field(int& value);
  void field(std::uint32_t& value);
  void field(std::string& text);
  void field(Card& card);

  template <typename Enum>
    requires std::is_enum_v<Enum>
  void field(Enum& value) {
    scalar(value, 0, UINT8_MAX);
  }

  template <typename Item>
  void field(std::vector<Item>& values) {
    items(values, [this](Item& value) { field(value); });
  }

  const WordList* list_;
  std::string written_;
  std::string_view rest_;
  int version_ = saveVersion;
  bool isReading_ = false;
  bool isSound_ = true;
};

}  // namespace unsolved
