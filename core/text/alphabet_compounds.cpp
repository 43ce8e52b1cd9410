// The part of Alphabet that deals with letters made of letters: those that a list names, and ligatures.
#include <algorithm>
#include <span>

#include "core/text/alphabet.h"
#include "core/text/utf8.h"

namespace unsolved {
namespace {

constexpr unicode::CharacterClass latin = R"([\p{sc=Latin}])";

/// Breton cʼh and Uzbek oʻ are typed with whichever of these a keyboard has.
bool isApostrophe(const Character* character) {
  return character->kind == Character::Kind::Sign &&
         std::string_view("'‘’ʻʼ").find(character->text) != std::string_view::npos;
}

bool canBeNamed(const Characters& pieces) {
  return pieces.size() > 1 && pieces.size() <= maxNamedLetterLength && pieces.front()->isLetter() &&
         std::ranges::all_of(pieces, [](const Character* piece) { return piece->isLetter() || isApostrophe(piece); });
}

/// Whether `text` begins with `pieces`, in any case. U+200C after a character keeps it from the next.
bool beginsWith(std::span<const Character* const> text, const Characters& pieces) {
  if (text.size() < pieces.size()) return false;
  auto next = text.begin();
  bool isParted = false;
  for (const Character* piece : pieces) {
    const Character* written = *next++;
    if (isParted || written->number != piece->number) return false;
    if (written->small != piece->small && !(isApostrophe(written) && isApostrophe(piece))) return false;
    isParted = written->text.ends_with("\u200C");
  }
  return true;
}

}  // namespace

void Alphabet::name(std::string_view text) {
  constexpr std::size_t mostBytes = 16 * maxNamedLetterLength;
  if (named_.size() == maxNamedLetters || text.size() > mostBytes || !utf8::isValid(text)) return;
  Characters pieces = readClusters(text);
  if (!canBeNamed(pieces)) return;

  Character letter;
  for (const Character* piece : pieces) {
    letter.small += piece->small;
    letter.capital += piece->capital;
  }
  letter.kind = Character::Kind::Letter;
  letter.isRightToLeft = pieces.front()->isRightToLeft;
  letter.number = numberIn(byAccent_, letter.small);  // By letter alone, ss would be ß.
  for (const NamedLetter& other : named_) {
    if (other.letter.number == letter.number) return;
  }
  noteParts(letter.number, pieces);
  named_.push_back({.letter = std::move(letter), .pieces = std::move(pieces)});
}

Characters Alphabet::namedLetters() const {
  Characters letters;
  for (const NamedLetter& named : named_) letters.push_back(&asWritten(named, named.letter.small));
  return letters;
}

const Character& Alphabet::asWritten(const NamedLetter& named, const std::string& text) const {
  const auto [place, isNew] = characters_.try_emplace(text);
  Character& letter = place->second;
  if (isNew) {
    letter = named.letter;
    letter.text = text;
    letter.base = &letter;
  }
  return letter;
}

Characters Alphabet::joinNamed(const Characters& clusters) const {
  Characters joined;
  for (std::span rest(clusters); !rest.empty();) {
    const NamedLetter* longest = nullptr;
    std::size_t length = 1;
    for (const NamedLetter& named : named_) {
      if (named.pieces.size() <= length || !beginsWith(rest, named.pieces)) continue;
      longest = &named;
      length = named.pieces.size();
    }
    std::string text;
    for (const Character* cluster : rest.first(length)) text += cluster->text;
    joined.push_back(longest == nullptr ? rest.front() : &asWritten(*longest, text));
    rest = rest.subspan(length);
  }
  return joined;
}

std::string Alphabet::pairCollatedAs(const std::string& small) const {
  if (accents_ == Accents::Count || !unicode::hasAny(small, latin)) return {};
  const auto compareWith = [&](char first, char second) {
    return unicode::compare({first, second}, small, language_.tag(), unicode::Strength::Letters);
  };
  for (char first = 'a'; first <= 'z'; ++first) {
    if (compareWith(first, 'a') > 0 || compareWith(first, 'z') < 0) continue;
    for (char second = 'a'; second <= 'z'; ++second) {
      if (compareWith(first, second) == 0) return {first, second};
    }
  }
  return {};
}

void Alphabet::noteParts(LetterNumber number, const Characters& parts) const {
  Spelling letters = spelledOut(spellingOf(parts));
  if (number >= parts_.size()) parts_.resize(number + 1);
  parts_.at(number) = std::move(letters);
}

Spelling Alphabet::spelledOut(Spelling spelling) const {
  if (parts_.empty()) return spelling;
  Spelling letters;
  for (const LetterNumber number : spelling) {
    if (number < parts_.size() && !parts_.at(number).empty()) {
      letters += parts_.at(number);
    } else {
      letters += number;
    }
  }
  return letters;
}

}  // namespace unsolved
