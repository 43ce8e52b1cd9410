#include "core/words/gap.h"

#include <algorithm>

#include "core/text/script.h"

namespace unsolved {
namespace {

constexpr char lowered(char byte) { return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte; }

/// Rules out most texts from their bytes. Reading a picture clue as characters would wake the platform's Unicode, which
/// is slow the first time. `i` is passed over, since its other case need not be ASCII.
bool mayHold(std::string_view text, std::string_view word) {
  if (std::ranges::any_of(word, [](unsigned char byte) { return byte >= 0x80; })) return !text.empty();
  std::string small(text);
  for (char& byte : small) byte = lowered(byte);
  std::string run;
  for (const char written : word) {
    const char byte = lowered(written);
    if (byte < 'a' || byte > 'z' || byte == 'i') {
      run.clear();
      continue;
    }
    run += byte;
    if (small.find(run) == std::string::npos) return false;
  }
  return true;
}

std::size_t nextTile(const Characters& characters, std::size_t place) {
  while (place < characters.size() && !characters.at(place)->isTile()) ++place;
  return place;
}

/// Where the word ends if the text has it at `place`, or else 0. Any spaces and signs inside the word match any others,
/// so `ice cream` is found in "ice-cream", and `don't` with either apostrophe.
std::size_t endOfWord(const Characters& text, std::size_t place, const Characters& word) {
  for (std::size_t at = nextTile(word, 0); place < text.size();) {
    const Character& wanted = *word.at(at++);
    const Character& found = *text.at(place++);
    if (wanted.small != found.small && wanted.capital != found.capital) break;
    const std::size_t next = nextTile(word, at);
    if (next == word.size()) return place;
    if (next == at) continue;
    if (nextTile(text, place) == place) break;
    place = nextTile(text, place);
    at = next;
  }
  return 0;
}

/// Whether one word may end, and another begin, before `place`.
bool isBoundary(const Characters& text, std::size_t place) {
  if (place == 0 || place == text.size()) return true;
  const Character& before = *text.at(place - 1);
  const Character& after = *text.at(place);
  return !before.isTile() || !after.isTile() || joinsWords(before) || joinsWords(after);
}

}  // namespace

std::string withGap(std::string_view text, std::string_view word, const Alphabet& alphabet) {
  if (!mayHold(text, word)) return std::string(text);
  const Characters wanted = alphabet.read(word);
  if (nextTile(wanted, 0) == wanted.size()) return std::string(text);
  const Characters characters = alphabet.read(text);
  std::string shown;
  for (std::size_t place = 0; place < characters.size();) {
    const std::size_t end = endOfWord(characters, place, wanted);
    if (end > 0 && isBoundary(characters, place) && isBoundary(characters, end)) {
      shown += gap;
      place = end;
    } else {
      shown += characters.at(place++)->text;
    }
  }
  return shown;
}

}  // namespace unsolved
