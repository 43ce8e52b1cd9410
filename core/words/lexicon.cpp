#include "core/words/lexicon.h"

#include <utility>

namespace unsolved {

Lexicon::Lexicon(Language language, Accents accents, LanguageData data)
    : language_(std::move(language)), data_(std::move(data)), expected_(language_, accents, data_) {}

Result<WordIndex> Lexicon::add(std::string_view text, std::string_view clue, std::string_view sentence) {
  other_.reset();
  return expected_.add(text, clue, sentence);
}

const WordList& Lexicon::under(Accents accents) const {
  if (accents == expected_.accents()) return expected_;
  if (!other_) {
    other_ = std::make_unique<WordList>(language_, accents, data_);
    // No entry is refused, because which entries are duplicates does not depend on the rule for accents.
    for (WordIndex word = 0; word < expected_.size(); ++word) {
      const Entry& entry = expected_.at(word);
      static_cast<void>(other_->add(entry.text, entry.clue, entry.sentence));
    }
  }
  return *other_;
}

}  // namespace unsolved
