#include "core/text/alphabet.h"

#include <algorithm>

#include "core/text/utf8.h"

namespace unsolved {
namespace {

constexpr unicode::CharacterClass alphabetic = R"([\p{Alphabetic}])";
constexpr unicode::CharacterClass digit = R"([\p{Nd}])";
// Control characters and the byte-order mark count as space, so that no list entry keeps one.
constexpr unicode::CharacterClass whiteSpace = R"([\p{White_Space}\p{Cc}\uFEFF])";
// Alphabetic to Unicode but not to a player: bare marks, emoji such as ℹ, invisible fillers, ʻ, ʼ and the tatweel.
// The last four join the character before them just as marks do: Thai and Lao am, and half-width voicing marks.
constexpr unicode::CharacterClass notALetter =
    R"([\p{M}\p{Extended_Pictographic}\p{Default_Ignorable_Code_Point}\u02BB\u02BC\u0640\u0E33\u0EB3\uFF9E\uFF9F])";
constexpr unicode::CharacterClass keycap = R"([\u20E3])";
constexpr unicode::CharacterClass rightToLeft =  // By script, since JavaScript has no class for direction.
    R"([\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}])";
constexpr unicode::CharacterClass kana = R"([\p{Script=Hiragana}\p{Script=Katakana}])";

// Arabic's collation files these with ا, ت and ي, but each has a key of its own.
constexpr std::string_view arabicWithOwnKey = "\u0621\u0629\u0649";
// A hamza or madda on a seat. The collation files most of them with the lone hamza, and a reader with the seat.
constexpr std::string_view arabicOnSeat = "\u0622\u0623\u0624\u0625\u0626";

bool isAscii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

bool isSmallOrDigit(const std::string& text) {
  return std::ranges::all_of(text, [](char c) { return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9'); });
}

Character::Kind kindOfAscii(char byte) {
  using enum Character::Kind;
  if ((byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z')) return Letter;
  if (byte >= '0' && byte <= '9') return Digit;
  return byte <= ' ' || byte == '\x7F' ? Space : Sign;
}

std::string firstCodePointOf(const std::string& text) { return text.substr(0, utf8::first(text).bytes); }

Character::Kind kindOf(const std::string& cluster) {
  using enum Character::Kind;
  if (isAscii(cluster.front()) && kindOfAscii(cluster.front()) == Space) return Space;
  if (cluster.size() == 1) return kindOfAscii(cluster.front());
  const std::string firstCodePoint = firstCodePointOf(cluster);
  if (unicode::hasAny(firstCodePoint, alphabetic)) return unicode::hasAny(firstCodePoint, notALetter) ? Sign : Letter;
  if (unicode::hasAny(firstCodePoint, digit)) return unicode::hasAny(cluster, keycap) ? Sign : Digit;
  return unicode::hasAny(firstCodePoint, whiteSpace) ? Space : Sign;
}

/// A joiner at a letter's end belongs to the gap after it, and would follow the tile around in a shuffle.
std::string withoutLastJoiner(std::string text) {
  constexpr std::size_t joinerBytes = 3;
  while (text.ends_with("\u200C") || text.ends_with("\u200D")) text.resize(text.size() - joinerBytes);
  return text;
}

void setAsciiCases(Character& character) {
  constexpr char caseBit = 'a' - 'A';
  if (!character.isLetter()) return;
  character.small.front() = static_cast<char>(character.text.front() | caseBit);
  character.capital.front() = static_cast<char>(character.text.front() & ~caseBit);
}

void setCases(Character& character, const std::string& composed, const Language& language) {
  // Only the dotted and dotless i need a language's own casing; Greek's would drop accents, Lithuanian's add dots.
  const std::string casing = language.is("tr") || language.is("az") ? "tr" : "en";
  character.small = withoutLastJoiner(unicode::compose(unicode::toLower(composed, casing)));
  const std::string upper = unicode::compose(unicode::toUpper(character.small, casing));
  const bool isSameLetter = (upper.size() == 1 || unicode::segment(upper).size() == 1) &&
                            unicode::compare(upper, character.small, language.tag(), unicode::Strength::Accents) == 0;
  character.capital = isSameLetter ? upper : character.small;
}

}  // namespace

bool Alphabet::Collation::operator()(const std::string& a, const std::string& b) const {
  if (isSmallOrDigit(a) && isSmallOrDigit(b) && language->is("en")) return a < b;
  return unicode::compare(a, b, language->tag(), strength) < 0;
}

Alphabet::Alphabet(Language language, Accents accents, const std::vector<std::string>& namedLetters,
                   std::string_view distinctLetters)
    : language_(std::move(language)),
      accents_(accents),
      byLetter_(Collation{.language = &language_, .strength = unicode::Strength::Letters}),
      byAccent_(Collation{.language = &language_, .strength = unicode::Strength::Accents}),
      distinct_(language_.isStandIn() ? distinctLetters : "") {
  for (const std::string& text : namedLetters) name(text);
}

const Alphabet& Alphabet::english() {
  thread_local const Alphabet alphabet;
  return alphabet;
}

Characters Alphabet::read(std::string_view text) const {
  return named_.empty() ? readClusters(text) : joinNamed(readClusters(text));
}

Characters Alphabet::readClusters(std::string_view text) const {
  Characters characters;
  characters.reserve(text.size());
  bool joins = false;
  for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(characters.back()->text.size())) {
    if (isAscii(rest.front())) {
      const bool isLineEnd = rest.front() == '\r' && rest.starts_with("\r\n");  // The only ASCII that joins.
      characters.push_back(isLineEnd ? &character("\r\n") : &ascii(rest.front()));
    } else {
      characters.push_back(&character(rest.substr(0, utf8::first(rest).bytes)));
      joins = joins || !characters.back()->standsAlone;
    }
  }
  // Segmenting is the platform's slowest call, and most text has no code points that join.
  if (!joins || !utf8::isValid(text)) return characters;
  characters.clear();
  for (const std::string& cluster : unicode::segment(std::string(text))) {
    // Unicode joins a space to a mark after it, and to a few characters before it. Here it must always part two words.
    for (std::string_view rest = cluster; !rest.empty(); rest.remove_prefix(characters.back()->text.size())) {
      characters.push_back(&character(rest.substr(0, std::max<std::size_t>(1, rest.find(' ')))));
    }
  }
  return characters;
}

Result<Characters> Alphabet::readChecked(std::string_view text, std::size_t limit) const {
  constexpr std::size_t bytesInLongestEmoji = 35;
  if (text.size() > limit * bytesInLongestEmoji) return Error::TooLong;
  if (!utf8::isValid(text)) return Error::NotUtf8;
  Characters characters = read(text);
  if (characters.size() > limit) return Error::TooLong;
  return characters;
}

const Character* Alphabet::one(std::string_view text) const {
  if (text.size() == 1 && isAscii(text.front())) return &ascii(text.front());
  const Result<Characters> characters = readChecked(text, maxEntryCharacters);
  return characters && characters->size() == 1 ? characters->front() : nullptr;
}

const Character* Alphabet::letter(std::string_view text) const {
  const Character* character = one(text);
  return character != nullptr && character->isLetter() ? character : nullptr;
}

Spelling Alphabet::spell(std::string_view text) const { return spellingOf(read(text)); }

bool Alphabet::precedes(const Character& a, const Character& b) const { return byAccent_.key_comp()(a.small, b.small); }

char Alphabet::asciiEqual(const Character& letter) const {
  if (!isPlainEnglish()) return 0;
  const Character& base = *letter.base;
  if (base.small.size() == 1) return base.small.front();
  for (char plain = 'a'; plain <= 'z'; ++plain) {
    if (ascii(plain).number == base.number) return plain;
  }
  return 0;
}

const Character& Alphabet::ascii(char byte) const {
  const Character*& known = ascii_.at(static_cast<unsigned char>(byte));
  if (known == nullptr) known = &character({&byte, 1});
  return *known;
}

const Character& Alphabet::character(std::string_view text) const {
  const auto [place, isNew] = characters_.try_emplace(std::string(text));
  Character& character = place->second;
  if (isNew) {
    character.text = character.small = character.capital = text;
    character.base = &character;
    if (utf8::isValid(text)) describe(character);
  }
  return character;
}

void Alphabet::describe(Character& character) const {
  const std::string& text = character.text;
  const bool isOneByte = text.size() == 1;
  const bool isOneCodePoint = utf8::first(text).bytes == text.size();
  character.standsAlone = isOneByte || (isOneCodePoint && unicode::segment('a' + text + text + 'a').size() == 4);

  const std::string composed = std::ranges::all_of(text, isAscii) ? text : unicode::compose(text);
  character.kind = kindOf(composed);
  if (!character.isTile()) return;
  character.isRightToLeft = !isOneByte && character.isLetter() && unicode::hasAny(text, rightToLeft);

  if (isOneByte && language_.is("en")) {
    setAsciiCases(character);
  } else {
    setCases(character, composed, language_);
  }
  character.number = number(character.small);
  // Taken from the small form, since NFC may join an accent in one case and not in the other (İ, ΐ).
  if (const std::string base = firstCodePointOf(character.small); base != text) character.base = &this->character(base);
}

LetterNumber Alphabet::number(const std::string& small) const {
  Numbering& usual = accents_ == Accents::Count ? byAccent_ : byLetter_;
  if (small.size() == 1) return numberIn(usual, small);
  // To a collation the voicing mark of a kana is an accent; to a reader it makes another letter.
  if (unicode::hasAny(small, kana)) return numberIn(byAccent_, small);

  const std::string first = firstCodePointOf(small);
  const auto isIn = [&](std::string_view letters) {
    return accents_ == Accents::Ignored && first.size() > 1 && letters.find(first) != std::string_view::npos;
  };
  const bool followsArabic = language_.is("ar") || language_.is("en");  // Persian and Urdu have rules of their own.
  if (isIn(distinct_) || (followsArabic && isIn(arabicWithOwnKey))) return numberIn(byAccent_, first);
  if (followsArabic && isIn(arabicOnSeat)) return number(firstCodePointOf(unicode::decompose(first)));
  if (first != small) return numberIn(usual, small);

  // One code point may be a ligature: ĳ and ﬁ by Unicode's own account, œ and ß by the collation's.
  const std::string apart = unicode::compose(unicode::decompose(small));
  for (const NamedLetter& named : named_) {
    if (named.letter.small == apart) return named.letter.number;
  }
  const std::size_t known = usual.size();
  const LetterNumber found = numberIn(usual, small);
  if (usual.size() == known) return found;
  const std::string letters = apart == small ? pairCollatedAs(small) : apart;
  if (const Characters parts = readClusters(letters); parts.size() > 1) noteParts(found, parts);
  return found;
}

LetterNumber Alphabet::numberIn(Numbering& numbering, const std::string& small) const {
  const auto unused = static_cast<LetterNumber>(byLetter_.size() + byAccent_.size() + 1);
  return numbering.try_emplace(small, unused).first->second;
}

Spelling spellingOf(const Characters& characters) {
  Spelling spelling;
  spelling.reserve(characters.size());
  for (const Character* character : characters) {
    if (character->isTile()) spelling += character->number;
  }
  return spelling;
}

}  // namespace unsolved
