// Writes a result as JSON. One string and JSON.parse cost far less than a call into JavaScript for each property.
#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "wasm/names.h"

namespace unsolved::js {

/// A struct can be written once `void describe(Json&, const Struct&)` calls field() for each of its members.
class Json {
 public:
  Json() { open('{'); }

  template <typename Value>
  Json& field(const char* name, const Value& value) {
    writeName(name);
    write(value);
    return *this;
  }

  /// The fields so far, as one object.
  [[nodiscard]] std::string finish();

 private:
  template <typename Value>
  void write(const Value& value) {
    if constexpr (std::same_as<Value, bool>) {
      writeBare(value ? "true" : "false");
    } else if constexpr (std::integral<Value>) {
      writeNumber(static_cast<int>(value));
    } else if constexpr (std::is_enum_v<Value>) {
      writeText(Names::of<Value>().at(static_cast<std::size_t>(value)));
    } else if constexpr (std::convertible_to<Value, std::string_view>) {
      writeText(value);
    } else {
      open('{');
      describe(*this, value);
      close('}');
    }
  }

  template <typename Item>
  void write(const std::vector<Item>& items) {
    open('[');
    for (const Item& item : items) write(item);
    close(']');
  }

  void write(Names names);
  void writeName(std::string_view name);
  void writeBare(std::string_view word);
  void writeNumber(int number);
  void writeText(std::string_view text);
  void open(char bracket);
  void close(char bracket);
  char* makeRoom(std::size_t bytes);
  void keepUpTo(const char* end);

  // Built for size, std::string makes several calls for each append, so bytes are written straight into spare room.
  std::string buffer_;
  /// Of the text so far. Every value is followed by a comma, and close() takes back the last.
  std::size_t length_ = 0;
};

/// An object with one field.
template <typename Value>
std::string reply(const char* name, const Value& value) {
  return Json().field(name, value).finish();
}

}  // namespace unsolved::js
