#include "wasm/json.h"

#include <algorithm>
#include <utility>

namespace unsolved::js {
namespace {

bool needsEscape(char c) { return static_cast<unsigned char>(c) < ' ' || c == '"' || c == '\\'; }

/// std::to_string would bring a table of digit pairs into the module.
void appendDigits(std::string& text, unsigned number) {
  const std::size_t start = text.size();
  for (; number > 0 || text.size() == start; number /= 10) text += static_cast<char>('0' + (number % 10));
  std::reverse(std::next(text.begin(), static_cast<std::ptrdiff_t>(start)), text.end());
}

}  // namespace

std::string Json::finish() {
  close('}');
  text_.pop_back();
  return std::move(text_);
}

void Json::write(Names names) {
  text_ += '[';
  for (; !names.empty(); names.dropFront()) writeText(names.front());
  close(']');
}

void Json::writeName(std::string_view name) {
  text_ += '"';
  text_ += name;
  text_ += "\":";
}

void Json::writeBare(std::string_view word) {
  text_ += word;
  text_ += ',';
}

void Json::writeNumber(int number) {
  const auto bits = static_cast<unsigned>(number);
  if (number < 0) text_ += '-';
  appendDigits(text_, number < 0 ? 0 - bits : bits);
  text_ += ',';
}

void Json::writeText(std::string_view text) {
  constexpr std::string_view hexDigits = "0123456789abcdef";
  text_ += '"';
  if (std::ranges::none_of(text, needsEscape)) {
    text_ += text;
  } else {
    for (const char c : text) {
      const auto byte = static_cast<unsigned char>(c);
      if (needsEscape(c)) {
        text_ += "\\u00";
        text_ += hexDigits.at(byte / 16U);
      }
      text_ += needsEscape(c) ? hexDigits.at(byte % 16U) : c;
    }
  }
  text_ += "\",";
}

void Json::close(char bracket) {
  if (text_.back() == ',') text_.pop_back();
  text_ += bracket;
  text_ += ',';
}

}  // namespace unsolved::js
