// What a letter is, and when two letters are the same, in any script.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/base/result.h"
#include "core/text/language.h"
#include "core/text/unicode.h"

namespace unsolved {

/// Letters that count as the same share a number. Numbers mean nothing outside their Alphabet, and are never stored.
using LetterNumber = char32_t;

/// The numbers of a text's letters and digits: all that Scramble compares.
using Spelling = std::u32string;

/// A list may name this many letters, each of two to maxNamedLetterLength characters.
inline constexpr std::size_t maxNamedLetters = 60;
inline constexpr std::size_t maxNamedLetterLength = 4;

/// One user-perceived character, or a letter of several that the list names.
struct Character {
  enum class Kind : std::uint8_t { Letter, Digit, Space, Sign };

  std::string text;     ///< As written.
  std::string small;    ///< In lower case and NFC, and still one character.
  std::string capital;  ///< In upper case, unless that would make it two letters (ß) or another one.
  Kind kind = Kind::Sign;
  LetterNumber number = 0;
  /// The first code point of `small`, by which Hangman guesses it, or a whole named letter.
  const Character* base = nullptr;
  bool standsAlone = false;  ///< One code point that never joins a neighbour.
  bool isRightToLeft = false;

  [[nodiscard]] bool isLetter() const { return kind == Kind::Letter; }
  [[nodiscard]] bool isTile() const { return kind == Kind::Letter || kind == Kind::Digit; }
  [[nodiscard]] bool isSpace() const { return kind == Kind::Space; }
  [[nodiscard]] LetterNumber guess() const { return base->number; }
};

/// Characters live as long as the Alphabet that read them.
using Characters = std::vector<const Character*>;

enum class Accents : std::uint8_t { Ignored, Count };

/// Reads text as Characters. It asks the platform about each distinct one once and remembers the answer, so even a
/// const Alphabet belongs to one thread at a time. It asks nothing about ASCII in English, because a browser takes tens
/// of milliseconds to give its first answer.
class Alphabet {
 public:
  /// `namedLetters` and `distinctLetters` are as in LanguageData.
  explicit Alphabet(Language language = {}, Accents accents = Accents::Ignored,
                    const std::vector<std::string>& namedLetters = {}, std::string_view distinctLetters = {});
  Alphabet(const Alphabet&) = delete;
  Alphabet(Alphabet&&) = delete;
  Alphabet& operator=(const Alphabet&) = delete;
  Alphabet& operator=(Alphabet&&) = delete;
  ~Alphabet() = default;

  /// This thread's default alphabet.
  static const Alphabet& english();

  /// Any text. Bytes that are not UTF-8 come out as signs.
  [[nodiscard]] Characters read(std::string_view text) const;

  /// As read, but a named letter stays several characters.
  [[nodiscard]] Characters readClusters(std::string_view text) const;

  /// Valid UTF-8 of at most `limit` characters. Longer text is refused without being read.
  Result<Characters> readChecked(std::string_view text, std::size_t limit = maxEntryCharacters) const;

  /// The text as a character, or null if it is anything but exactly one.
  [[nodiscard]] const Character* one(std::string_view text) const;

  /// The text as a letter, or null if it is anything but exactly one.
  [[nodiscard]] const Character* letter(std::string_view text) const;

  [[nodiscard]] Spelling spell(std::string_view text) const;

  /// The spelling with each ligature and named letter replaced by its letters. Whole words are compared in this form.
  [[nodiscard]] Spelling spelledOut(Spelling spelling) const;

  /// The named letters that were accepted, in lower case.
  [[nodiscard]] Characters namedLetters() const;

  /// Dictionary order.
  [[nodiscard]] bool precedes(const Character& a, const Character& b) const;

  /// The letter of a-z that is the same guess, or 0. Only English without accents has such equals.
  [[nodiscard]] char asciiEqual(const Character& letter) const;

  [[nodiscard]] const Language& language() const { return language_; }
  [[nodiscard]] Accents accents() const { return accents_; }

  /// Whether it tells letters apart just as english() does.
  [[nodiscard]] bool isPlainEnglish() const {
    return language_.is("en") && accents_ == Accents::Ignored && named_.empty() && distinct_.empty();
  }

 private:
  struct Collation {
    const Language* language;
    unicode::Strength strength;
    bool operator()(const std::string& a, const std::string& b) const;
  };
  using Numbering = std::map<std::string, LetterNumber, Collation>;

  struct NamedLetter {
    Character letter;
    Characters pieces;
  };

  const Character& ascii(char byte) const;
  const Character& character(std::string_view text) const;
  void describe(Character& character) const;
  LetterNumber number(const std::string& small) const;
  LetterNumber numberIn(Numbering& numbering, const std::string& small) const;

  // alphabet_compounds.cpp
  void name(std::string_view text);
  const Character& asWritten(const NamedLetter& named, const std::string& text) const;
  Characters joinNamed(const Characters& clusters) const;
  /// The two of a-z that the collation takes a letter for, as oe for œ, or nothing.
  std::string pairCollatedAs(const std::string& small) const;
  void noteParts(LetterNumber number, const Characters& parts) const;

  Language language_;
  Accents accents_;
  mutable std::array<const Character*, 128> ascii_{};
  mutable std::unordered_map<std::string, Character> characters_;
  mutable Numbering byLetter_;
  mutable Numbering byAccent_;
  mutable std::vector<Spelling> parts_;  ///< By number: the letters of a ligature or a named letter.
  std::vector<NamedLetter> named_;
  std::string distinct_;  ///< Empty unless the language is a stand-in.
};

Spelling spellingOf(const Characters& characters);

}  // namespace unsolved
