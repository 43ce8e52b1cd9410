#include "core/words/rude_words.h"

#include <algorithm>
#include <set>
#include <utility>

namespace unsolved {

RudeWords::RudeWords(const std::vector<std::string>& words, const Alphabet& alphabet)
    : spellsOut_(alphabet.namedLetters().empty() ? nullptr : &alphabet) {
  std::set<Spelling> sorted;
  for (const std::string& word : words) sorted.insert(asRead(alphabet.spell(word)));
  for (const Spelling& spelling : sorted) {
    const bool isCovered = !spellings_.empty() && spelling.starts_with(spellings_.back());
    if (!spelling.empty() && !isCovered) spellings_.push_back(spelling);
  }
}

Spelling RudeWords::asRead(Spelling letters) const {
  return spellsOut_ == nullptr ? std::move(letters) : spellsOut_->spelledOut(std::move(letters));
}

bool RudeWords::occurIn(std::u32string_view letters) const {
  const Spelling read = asRead(Spelling(letters));
  letters = read;
  for (; !letters.empty(); letters.remove_prefix(1)) {
    const auto after = std::ranges::upper_bound(spellings_, letters, std::less{});
    if (after != spellings_.begin() && letters.starts_with(*std::prev(after))) return true;
  }
  return false;
}

}  // namespace unsolved
