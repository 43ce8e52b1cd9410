#include "core/progress/sitting.h"

#include "core/base/contains.h"
#include "core/progress/key.h"

namespace unsolved::progress {
namespace {

bool isWeaker(const Memory& a, const Memory& b) { return a.box == b.box ? a.day < b.day : a.box < b.box; }

}  // namespace

std::vector<std::string> chooseSitting(const std::vector<Remembered>& words, Day today) {
  std::vector<std::string> keys;
  // So few are chosen that a pass for each is as quick as a sort, and far less code in the page.
  while (keys.size() < maxWordsInSitting) {
    const Remembered* weakest = nullptr;
    for (const Remembered& word : words) {
      if (!isDue(word.memory, today) || (weakest != nullptr && !isWeaker(word.memory, weakest->memory))) continue;
      const bool fits = keys.empty() || languageOf(word.key) == languageOf(keys.front());
      if (fits && !contains(keys, word.key)) weakest = &word;
    }
    if (weakest == nullptr) break;
    keys.push_back(weakest->key);
  }
  return keys;
}

}  // namespace unsolved::progress
