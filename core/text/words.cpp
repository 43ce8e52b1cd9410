#include "core/text/words.h"

namespace unsolved {

std::vector<Characters> splitWords(const Characters& characters) {
  std::vector<Characters> words;
  bool inWord = false;
  for (const Character* character : characters) {
    if (!inWord && !character->isSpace()) words.emplace_back();
    inWord = !character->isSpace();
    if (inWord) words.back().push_back(character);
  }
  return words;
}

std::string textOf(const Characters& characters) {
  std::string text;
  for (const Character* character : characters) text += character->text;
  return text;
}

}  // namespace unsolved
