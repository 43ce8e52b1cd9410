// Fuzzes Spell's judge and its correction, which must agree with each other.
#include "core/spell/correction.h"
#include "core/spell/judge.h"
#include "tests/fuzz/targets.h"

namespace unsolved::fuzz {

void spellings(Input& input) {
  const std::unique_ptr<WordList> list = input.list();
  const Alphabet& alphabet = list->alphabet();
  const std::string& word = list->at(0).text;
  require(spell::isAnswer(word, alphabet) && spell::spells("  " + word + " ", word, alphabet));
  require(spell::correct(word, word, alphabet).mistake == Mistake::None);

  const std::string typed = input.text();
  if (!spell::isAnswer(typed, alphabet)) return;
  const spell::Correction correction = spell::correct(typed, word, alphabet);
  std::string right;
  for (const CorrectionColumn& column : correction.columns) right += column.right;
  require(right == word);
  require(correction.mistake != Mistake::None || spell::spells(typed, word, alphabet));
}

}  // namespace unsolved::fuzz
