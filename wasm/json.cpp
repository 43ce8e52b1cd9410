#include "wasm/json.h"

#include <algorithm>
#include <utility>

// NOLINTBEGIN(cppcoreguidelines-pro-bounds-pointer-arithmetic): each function first makes room for all that it writes.
namespace unsolved::js {

std::string Json::finish() {
  close('}');
  buffer_.resize(length_ - 1);
  return std::move(buffer_);
}

char* Json::makeRoom(std::size_t bytes) {
  constexpr std::size_t usualReply = 2048;
  if (length_ + bytes > buffer_.size()) buffer_.resize((2 * length_) + bytes + usualReply);
  return buffer_.data() + length_;
}

void Json::keepUpTo(const char* end) { length_ = static_cast<std::size_t>(end - buffer_.data()); }

void Json::open(char bracket) {
  *makeRoom(1) = bracket;
  ++length_;
}

void Json::close(char bracket) {
  if (*(makeRoom(0) - 1) == ',') --length_;
  writeBare({&bracket, 1});
}

void Json::write(Names names) {
  open('[');
  for (; !names.empty(); names.dropFront()) writeText(names.front());
  close(']');
}

void Json::writeName(std::string_view name) {
  writeText(name);
  *(makeRoom(0) - 1) = ':';
}

void Json::writeBare(std::string_view word) {
  char* out = makeRoom(word.size() + 1);
  for (const char c : word) *out++ = c;
  *out = ',';
  keepUpTo(out + 1);
}

void Json::writeNumber(int number) { writeBare(std::to_string(number)); }

void Json::writeText(std::string_view text) {
  constexpr std::string_view escape = "\\u00";
  constexpr std::string_view hexDigits = "0123456789abcdef";
  char* out = makeRoom(((escape.size() + 2) * text.size()) + 3);
  *out++ = '"';
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte >= ' ' && c != '"' && c != '\\') {
      *out++ = c;
    } else {
      out = std::ranges::copy(escape, out).out;
      *out++ = hexDigits.at(byte / 16U);
      *out++ = hexDigits.at(byte % 16U);
    }
  }
  *out++ = '"';
  *out++ = ',';
  keepUpTo(out);
}

}  // namespace unsolved::js
// NOLINTEND(cppcoreguidelines-pro-bounds-pointer-arithmetic)
