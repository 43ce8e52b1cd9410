#include "core/game/archive.h"

#include <array>
#include <charconv>
#include <limits>

#include "core/text/utf8.h"

namespace unsolved {

std::int64_t Archive::number(std::int64_t value, std::int64_t least, std::int64_t most) {
  if (!isReading_) {
    std::array<char, std::numeric_limits<std::int64_t>::digits10 + 2> digits{};
    written_.append(digits.data(), std::to_chars(digits.data(), std::to_address(digits.end()), value).ptr);
    written_ += ' ';
    return value;
  }
  if (!isSound_) return 0;
  const std::string_view digits = rest_.substr(0, rest_.find(' '));
  const auto [end, fault] = std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), value);
  require(fault == std::errc{} && end == std::to_address(digits.end()) && digits.size() < rest_.size() &&
          value >= least && value <= most);
  if (!isSound_) return 0;
  rest_.remove_prefix(digits.size() + 1);
  return value;
}

std::size_t Archive::length(std::size_t length, std::size_t most) {
  scalar(length, 0, static_cast<std::int64_t>(most));
  require(length <= rest_.size());  // No item is shorter than a byte.
  return isSound_ ? length : 0;
}

void Archive::versionField() { scalar(version_, 1, saveVersion); }
void Archive::field(bool& value) { scalar(value, 0, 1); }
void Archive::field(int& value) { scalar(value, INT32_MIN, INT32_MAX); }
void Archive::field(std::uint32_t& value) { scalar(value, 0, UINT32_MAX); }

void Archive::field(std::string& text) {
  const std::size_t bytes = length(text.size(), maxSaveBytes);
  if (!isReading_) {
    written_ += text;
    return;
  }
  text = rest_.substr(0, bytes);
  rest_.remove_prefix(bytes);
  require(utf8::isValid(text));
}

void Archive::field(Card& card) {
  word(card.word);
  field(card.isSecondTry);
  field(card.wait);
}

void Archive::word(WordIndex& word) {
  if (version_ == 1) {
    field(word);
    require(word < list_->size());
    return;
  }
  std::string text;
  if (!isReading_ && word < list_->size()) text = list_->at(word).text;
  field(text);
  if (isReading_) word = list_->indexOf(text);
}

void Archive::words(std::vector<WordIndex>& words) {
  items(words, [this](WordIndex& each) { word(each); });
}

}  // namespace unsolved
