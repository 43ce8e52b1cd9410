// The words of a game, checked and indexed once, so that a move costs the same on a list of any size.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "core/base/random.h"
#include "core/base/result.h"
#include "core/text/alphabet.h"
#include "core/words/rude_words.h"

namespace unsolved {

using WordIndex = std::uint32_t;

/// The index of a word that is not on the list.
inline constexpr WordIndex unlistedWord = UINT32_MAX;

inline constexpr std::size_t maxWordsInPuzzle = 3;

/// A list that the player types is complete only with this many words. A stored one may have fewer.
inline constexpr std::size_t minTypedWords = 5;

/// What a front end knows about a language beyond its collation. All of it is optional.
struct LanguageData {
  std::string letters;       ///< The alphabet. Of letters that are the same guess, the first names the key.
  std::string spareLetters;  ///< Everyday letters of any script, to serve as decoy keys.
  std::vector<std::string> rudeWords;
  /// Letters of several characters, such as ll or igh, each of which is one tile and one key. One is ignored unless it
  /// has two to maxNamedLetterLength letters or apostrophes, a letter first. So are those past maxNamedLetters.
  std::vector<std::string> namedLetters{};
  /// Letters in their own right, as Icelandic á is. They count only if the platform cannot collate the language.
  std::string distinctLetters{};
};

struct Entry {
  std::string text;
  std::string clue;
  std::uint16_t length;  ///< Its letters and digits.
  std::uint16_t parts;   ///< The runs that they form: `polar bear` and `wi-fi` have two.
  std::uint32_t letterBits;
  std::string sentence{};  ///< The word in use.
};

/// A bit for each letter and digit, which some share. An entry that lacks a text's bit lacks one of its letters.
std::uint32_t letterBitsOf(const Characters& characters);

class WordList {
 public:
  explicit WordList(Language language = {}, Accents accents = Accents::Ignored, const LanguageData& data = {});

  /// Adds an entry with its white space tidied and a final comma dropped, or says why it is left out.
  Result<WordIndex> add(std::string_view text, std::string_view clue = {}, std::string_view sentence = {});

  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] const Entry& at(WordIndex word) const { return entries_.at(word); }

  /// The entry with this text, in any case, or unlistedWord.
  [[nodiscard]] WordIndex indexOf(std::string_view text) const;

  /// The letters and digits of an entry.
  [[nodiscard]] Characters tilesOf(WordIndex word) const;

  /// Up to `most` entries with these letters and digits and at least `parts` parts.
  [[nodiscard]] std::vector<WordIndex> find(std::u32string_view spelling, std::size_t parts, std::size_t most) const;

  /// As find, but for letters that are spelledOut, so that `soeur` finds `sœur`.
  [[nodiscard]] std::vector<WordIndex> findSpelledOut(std::u32string_view letters, std::size_t parts,
                                                      std::size_t most) const;

  /// The total length of its `words` longest entries, for at most maxWordsInPuzzle of them.
  [[nodiscard]] int longest(std::size_t words) const;
  [[nodiscard]] std::size_t mostParts() const { return mostParts_; }
  /// Whether any entry has a space in it.
  [[nodiscard]] bool hasPhrases() const { return hasPhrases_; }

  /// Each distinct letter and digit of the entries.
  [[nodiscard]] const Characters& usedTiles() const { return usedTiles_; }

  /// Each distinct character of the entries as it is written, signs and spaces included.
  [[nodiscard]] const Characters& usedCharacters() const { return usedCharacters_; }

  /// Whether the language's alphabet or any entry has a letter of this one's script.
  [[nodiscard]] bool usesScriptOf(const Character& letter) const;

  /// Whether an entry has this letter or digit.
  [[nodiscard]] bool uses(const Character& tile) const {
    return tile.number < isUsed_.size() && isUsed_.at(tile.number) != 0;
  }

  /// Ties a save to the words that it was made with.
  [[nodiscard]] Seed fingerprint() const { return static_cast<Seed>(fingerprint_.value()); }

  [[nodiscard]] const Alphabet& alphabet() const { return alphabet_; }
  [[nodiscard]] Accents accents() const { return accents_; }
  /// The language's letters and the named ones in dictionary order, one per distinct guess.
  [[nodiscard]] const Characters& letters() const { return letters_; }
  [[nodiscard]] const std::string& spareLetters() const { return spareLetters_; }
  [[nodiscard]] const RudeWords& rudeWords() const { return rudeWords_; }

 private:
  /// Entries by a hash of theirs. Those that share one are chained, so adding costs the same however many do.
  class Index {
   public:
    static constexpr WordIndex none = unlistedWord;
    void append(std::uint64_t hash);
    [[nodiscard]] WordIndex first(std::uint64_t hash) const;
    [[nodiscard]] WordIndex next(WordIndex word) const { return next_.at(word); }

   private:
    std::unordered_map<std::uint64_t, WordIndex> first_;
    std::vector<WordIndex> next_;
  };

  [[nodiscard]] WordIndex findCaseless(const Characters& characters, std::uint64_t caselessHash) const;
  void addKey(const Character* letter);
  void noteScript(const Character& letter);
  void noteCharacter(const Character* character);
  void noteShape(const Entry& entry, const Characters& characters);

  Alphabet alphabet_;
  Characters letters_;
  std::string spareLetters_;
  RudeWords rudeWords_;

  std::vector<Entry> entries_;
  Index byCaseless_;
  Index bySpelling_;  ///< Spelled out.
  std::u32string scripts_;
  Characters usedTiles_;
  std::vector<char> isUsed_;
  Characters usedCharacters_;
  std::array<bool, 128> hasAscii_{};  ///< Most characters are looked up here, which is quicker than `hasOther_`.
  std::unordered_set<const Character*> hasOther_;
  std::array<int, maxWordsInPuzzle> longest_{};
  std::size_t mostParts_ = 0;
  std::size_t bytes_ = 0;
  Hash fingerprint_;
  Accents accents_;
  bool hasPhrases_ = false;
};

std::vector<std::string> textsOf(const WordList& list, const std::vector<WordIndex>& words);

}  // namespace unsolved
