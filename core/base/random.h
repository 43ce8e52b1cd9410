// Seeded chance and hashing that give the same numbers on every platform.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace unsolved {

using Seed = std::uint32_t;

/// The SplitMix64 finaliser: every bit of the result depends on every bit of `x`.
constexpr std::uint64_t mix(std::uint64_t x) {
  x = (x ^ (x >> 30U)) * 0xBF58476D1CE4E5B9U;
  x = (x ^ (x >> 27U)) * 0x94D049BB133111EBU;
  return x ^ (x >> 31U);
}

/// FNV-1a. Saves hold such a hash of their list, so it must never change.
class Hash {
 public:
  constexpr void add(std::uint32_t unit) { value_ = (value_ ^ unit) * 0x100000001B3U; }
  constexpr void add(std::string_view text) {
    for (const char byte : text) add(static_cast<unsigned char>(byte));
  }
  [[nodiscard]] constexpr std::uint64_t value() const { return mix(value_); }

 private:
  std::uint64_t value_ = 0xCBF29CE484222325U;
};

/// A generator for std::shuffle that costs nothing to seed, so that a game need only keep a Seed.
/// Draw once per statement: compilers evaluate arguments in different orders.
class Random {
 public:
  using result_type = std::uint32_t;

  explicit constexpr Random(Seed seed) : state_(mix(seed)) {}

  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return UINT32_MAX; }
  constexpr result_type operator()() { return static_cast<result_type>(mix(state_ += 0x9E3779B97F4A7C15U)); }

  /// A number from 0 to `bound` - 1.
  constexpr std::size_t below(std::size_t bound) {
    return static_cast<std::size_t>((std::uint64_t{(*this)()} * bound) >> 32U);
  }

 private:
  std::uint64_t state_;
};

}  // namespace unsolved
