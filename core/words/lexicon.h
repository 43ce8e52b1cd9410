// One list of words under both rules for accents, so that the rule can change during a game.
#pragma once

#include <memory>
#include <string_view>

#include "core/words/word_list.h"

namespace unsolved {

class Lexicon {
 public:
  /// `accents` is the rule that is expected. The list for the other rule is built only when it is first asked for.
  explicit Lexicon(Language language = {}, Accents accents = Accents::Ignored, LanguageData data = {});

  /// As WordList::add. It voids any reference to the list for the other rule.
  Result<WordIndex> add(std::string_view text, std::string_view clue = {}, std::string_view sentence = {});

  /// The list under the expected rule.
  [[nodiscard]] const WordList& list() const { return expected_; }

  /// A word has the same index under either rule.
  [[nodiscard]] const WordList& under(Accents accents) const;

 private:
  Language language_;
  LanguageData data_;
  WordList expected_;
  mutable std::unique_ptr<WordList> other_;
};

}  // namespace unsolved
