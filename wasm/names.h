// An enum crosses to JavaScript as its enumerator's name in kebab case: Outcome::NotALetter is "not-a-letter".
// The names are read from the compiler, so no second list can fall out of step with an enum.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace unsolved::js {
namespace reflection {

/// Clang ends the signature with "[value = unsolved::Move::Guess]", or "[value = (unsolved::Move)99]" for no name.
template <auto value>
consteval std::string_view enumeratorOf() {
  std::string_view text = static_cast<const char*>(__PRETTY_FUNCTION__);
  text.remove_suffix(1);
  text.remove_prefix(text.rfind(':') + 1);
  return text.find(')') == std::string_view::npos ? text : std::string_view();
}

/// The names of the enumerators from `number` up to the first gap, each followed by a space.
template <typename Enum, int number = 0>
constexpr std::string namesFrom() {
  constexpr std::string_view enumerator = enumeratorOf<static_cast<Enum>(number)>();
  std::string name;
  if constexpr (!enumerator.empty()) {
    for (const char c : enumerator) {
      const bool isCapital = c >= 'A' && c <= 'Z';
      if (isCapital && !name.empty()) name += '-';
      name += isCapital ? static_cast<char>(c - 'A' + 'a') : c;
    }
    name += ' ' + namesFrom<Enum, number + 1>();
  }
  return name;
}

/// A std::string cannot outlive compilation, so the names are copied into an array.
template <typename Enum>
// NOLINTNEXTLINE(bugprone-dynamic-static-initializers): it is constexpr.
inline constexpr auto storedNames = [] {
  std::array<char, namesFrom<Enum>().size()> stored{};
  std::ranges::copy(namesFrom<Enum>(), stored.begin());
  return stored;
}();

}  // namespace reflection

/// The names of one enum, in the order of their values.
class Names {
 public:
  template <typename Enum>
  static constexpr Names of() {
    return Names({reflection::storedNames<Enum>.data(), reflection::storedNames<Enum>.size()});
  }

  [[nodiscard]] constexpr bool empty() const { return names_.empty(); }
  [[nodiscard]] constexpr std::string_view front() const {
    std::size_t length = 0;
    while (names_[length] != ' ') ++length;  // Quicker than find() for so short a text.
    return names_.substr(0, length);
  }
  constexpr void dropFront() { names_.remove_prefix(front().size() + 1); }

  [[nodiscard]] constexpr std::string_view at(std::size_t index) const {
    Names rest = *this;
    while (index-- > 0) rest.dropFront();
    return rest.front();
  }

  /// An unknown name gives the index after the last, a value that the core refuses.
  [[nodiscard]] constexpr std::size_t indexOf(std::string_view name) const {
    std::size_t index = 0;
    for (Names rest = *this; !rest.empty() && rest.front() != name; rest.dropFront()) ++index;
    return index;
  }

 private:
  explicit constexpr Names(std::string_view names) : names_(names) {}

  std::string_view names_;
};

template <typename Enum>
constexpr Enum named(std::string_view name) {
  return static_cast<Enum>(Names::of<Enum>().indexOf(name));
}

}  // namespace unsolved::js
