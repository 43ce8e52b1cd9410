#include "core/progress/key.h"

#include "core/words/word_list.h"

namespace unsolved::progress {

Result<std::vector<std::string>> keysOf(const std::vector<std::string>& words, std::string_view languageTag) {
  const Result<Language> language = Language::parse(languageTag);
  if (!language) return language.error();
  // Not Language::tag, which is another language's on a platform that cannot collate this one.
  std::string prefix;
  for (const Character* character : Alphabet::english().read(languageTag)) {
    if (!character->isLetter()) break;
    prefix += character->small;
  }
  prefix += ':';

  // A list tidies each word, so that an entry and an attempt at it get the same key.
  WordList list(*language);
  std::vector<std::string> keys;
  for (const std::string& word : words) {
    const Result<WordIndex> added = list.add(word);
    const WordIndex index = added ? *added : list.indexOf(word);
    std::string& key = keys.emplace_back();
    if (index == unlistedWord) continue;
    key = prefix;
    for (const Character* character : list.alphabet().read(list.at(index).text)) key += character->small;
  }
  return keys;
}

std::string_view languageOf(std::string_view key) { return key.substr(0, key.find(':')); }

}  // namespace unsolved::progress
