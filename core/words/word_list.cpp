#include "core/words/word_list.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/base/contains.h"
#include "core/text/script.h"
#include "core/text/utf8.h"
#include "core/text/words.h"

namespace unsolved {
namespace {

std::uint64_t hashOf(std::u32string_view spelling) {
  Hash hash;
  for (const LetterNumber number : spelling) hash.add(number);
  return hash.value();
}

std::uint64_t caselessHashOf(const Characters& characters) {
  Hash hash;
  for (const Character* character : characters) hash.add(character->capital);
  return hash.value();
}

/// One plain space between words, none at either end, and no final comma.
Characters tidy(Characters characters, const Character* space) {
  std::size_t kept = 0;
  for (const Character* character : characters) {
    const bool isExtra = character->isSpace() && (kept == 0 || characters.at(kept - 1) == space);
    if (!isExtra) characters.at(kept++) = character->isSpace() ? space : character;
  }
  characters.resize(kept);
  while (!characters.empty() && (characters.back() == space || characters.back()->text == ",")) characters.pop_back();
  return characters;
}

Entry makeEntry(const Characters& characters, std::string_view clue, std::string_view sentence) {
  Entry entry{.text = textOf(characters),
              .clue = std::string(clue),
              .length = 0,
              .parts = 0,
              .letterBits = letterBitsOf(characters),
              .sentence = std::string(sentence)};
  bool inPart = false;
  for (const Character* character : characters) {
    if (character->isTile()) ++entry.length;
    if (character->isTile() && !inPart) ++entry.parts;
    inPart = character->isTile();
  }
  return entry;
}

}  // namespace

std::uint32_t letterBitsOf(const Characters& characters) {
  std::uint32_t bits = 0;
  for (const Character* character : characters) {
    if (character->isTile()) bits |= 1U << (character->number % 32U);
  }
  return bits;
}

void WordList::Index::append(std::uint64_t hash) {
  WordIndex& first = first_.try_emplace(hash, none).first->second;
  next_.push_back(std::exchange(first, static_cast<WordIndex>(next_.size())));
}

WordIndex WordList::Index::first(std::uint64_t hash) const {
  const auto found = first_.find(hash);
  return found == first_.end() ? none : found->second;
}

WordList::WordList(Language language, Accents accents, const LanguageData& data)
    : alphabet_(std::move(language), accents, data.namedLetters, data.distinctLetters),
      spareLetters_(data.spareLetters),
      rudeWords_(data.rudeWords, alphabet_),
      accents_(accents) {
  // Letters side by side can fuse, as Hangul jamo do, so each is read by itself.
  for (std::string_view rest = data.letters; !rest.empty(); rest.remove_prefix(utf8::first(rest).bytes)) {
    addKey(alphabet_.letter(rest.substr(0, utf8::first(rest).bytes)));
  }
  for (const Character* letter : alphabet_.namedLetters()) addKey(letter);
}

void WordList::addKey(const Character* letter) {
  if (letter == nullptr || contains(letters_, letter->guess(), &Character::guess)) return;
  const auto inOrder = [this](const Character* a, const Character* b) { return alphabet_.precedes(*a, *b); };
  letters_.insert(std::ranges::upper_bound(letters_, letter->base, inOrder), letter->base);
  noteScript(*letter);
}

void WordList::noteScript(const Character& letter) {
  if (const char32_t script = scriptOf(letter); !contains(scripts_, script)) scripts_ += script;
}

bool WordList::usesScriptOf(const Character& letter) const { return contains(scripts_, scriptOf(letter)); }

Result<WordIndex> WordList::add(std::string_view text, std::string_view clue, std::string_view sentence) {
  Result<Characters> written = alphabet_.readChecked(text);
  if (!written) return written.error();
  for (const std::string_view note : {clue, sentence}) {
    if (note.size() <= maxEntryCharacters && utf8::isValid(note)) continue;
    if (const Result<Characters> checked = alphabet_.readChecked(note); !checked) return checked.error();
  }
  const Characters characters = tidy(std::move(*written), alphabet_.one(" "));
  if (std::ranges::none_of(characters, &Character::isLetter)) return Error::NoLetter;
  const std::uint64_t caselessHash = caselessHashOf(characters);
  if (findCaseless(characters, caselessHash) != unlistedWord) return Error::Duplicate;

  Entry entry = makeEntry(characters, clue, sentence);
  const std::size_t bytes = entry.text.size() + entry.clue.size() + entry.sentence.size();
  if (bytes_ + bytes > maxListBytes) return Error::ListTooLong;
  bytes_ += bytes;
  byCaseless_.append(caselessHash);
  bySpelling_.append(hashOf(alphabet_.spelledOut(spellingOf(characters))));
  fingerprint_.add(entry.text);
  fingerprint_.add('\n');
  noteShape(entry, characters);
  entries_.push_back(std::move(entry));
  return static_cast<WordIndex>(entries_.size() - 1);
}

WordIndex WordList::indexOf(std::string_view text) const {
  const Result<Characters> characters = alphabet_.readChecked(text);
  return characters ? findCaseless(*characters, caselessHashOf(*characters)) : unlistedWord;
}

WordIndex WordList::findCaseless(const Characters& characters, std::uint64_t caselessHash) const {
  for (WordIndex word = byCaseless_.first(caselessHash); word != Index::none; word = byCaseless_.next(word)) {
    const Characters listed = alphabet_.read(at(word).text);
    if (std::ranges::equal(listed, characters, {}, &Character::capital, &Character::capital)) return word;
  }
  return unlistedWord;
}

void WordList::noteCharacter(const Character* character) {
  const std::string& text = character->text;
  const bool isNew = text.size() == 1 ? !std::exchange(hasAscii_.at(static_cast<unsigned char>(text.front())), true)
                                      : hasOther_.insert(character).second;
  if (isNew) usedCharacters_.push_back(character);
}

void WordList::noteShape(const Entry& entry, const Characters& characters) {
  mostParts_ = std::max<std::size_t>(mostParts_, entry.parts);
  int length = entry.length;
  for (int& record : longest_) {
    if (length > record) std::swap(length, record);
  }
  for (const Character* character : characters) {
    noteCharacter(character);
    hasPhrases_ = hasPhrases_ || character->isSpace();
    if (!character->isTile()) continue;
    if (character->number >= isUsed_.size()) isUsed_.resize(character->number + 1);
    if (std::exchange(isUsed_.at(character->number), 1) != 0) continue;
    usedTiles_.push_back(character);
    if (character->isLetter()) noteScript(*character);
  }
}

Characters WordList::tilesOf(WordIndex word) const {
  Characters tiles = alphabet_.read(at(word).text);
  std::erase_if(tiles, [](const Character* character) { return !character->isTile(); });
  return tiles;
}

std::vector<WordIndex> WordList::find(std::u32string_view spelling, std::size_t parts, std::size_t most) const {
  std::vector<WordIndex> found;
  WordIndex word = bySpelling_.first(hashOf(alphabet_.spelledOut(Spelling(spelling))));
  for (; word != Index::none && found.size() < most; word = bySpelling_.next(word)) {
    if (at(word).parts >= parts && alphabet_.spell(at(word).text) == spelling) found.push_back(word);
  }
  return found;
}

std::vector<WordIndex> WordList::findSpelledOut(std::u32string_view letters, std::size_t parts,
                                                std::size_t most) const {
  std::vector<WordIndex> found;
  WordIndex word = bySpelling_.first(hashOf(letters));
  for (; word != Index::none && found.size() < most; word = bySpelling_.next(word)) {
    if (at(word).parts >= parts && alphabet_.spelledOut(alphabet_.spell(at(word).text)) == letters)
      found.push_back(word);
  }
  return found;
}

int WordList::longest(std::size_t words) const {
  return std::accumulate(longest_.begin(), std::next(longest_.begin(), static_cast<std::ptrdiff_t>(words)), 0);
}

std::vector<std::string> textsOf(const WordList& list, const std::vector<WordIndex>& words) {
  std::vector<std::string> texts(words.size());
  std::ranges::transform(words, texts.begin(), [&](WordIndex word) { return list.at(word).text; });
  return texts;
}

}  // namespace unsolved
