#include "core/words/keys.h"

#include <algorithm>

#include "core/base/contains.h"
#include "core/text/utf8.h"

namespace unsolved {
namespace {

/// A list with this few letters beyond its alphabet shows them all in every round, among `shortRow` keys.
constexpr std::size_t fewExtras = 3;
constexpr std::size_t shortRow = 9;
/// Otherwise extra keys come by the dozen, so that their number says little about the word.
constexpr std::size_t dozen = 12;
constexpr int triesPerKey = 8;
/// With fewer decoys than this, a real key would be an even bet.
constexpr std::size_t fewestSpares = 3;

/// Equal for letters that would not look out of place side by side. Most scripts fit in 128 code points.
char32_t blockOf(std::string_view letter) {
  const char32_t codePoint = utf8::first(letter).value;
  if (codePoint < 0x2B0) return 0;                               // Latin, with ɛ and ɔ
  if (codePoint >= 0x1E00 && codePoint < 0x1F00) return 0;       // Latin, with ẹ and ẁ
  if (codePoint >= 0x3040 && codePoint < 0x3100) return 0x3040;  // Kana
  if (codePoint >= 0x3400 && codePoint < 0xA000) return 0x3400;  // Han
  if (codePoint >= 0xAC00 && codePoint < 0xD7B0) return 0xAC00;  // Hangul
  return codePoint & ~0x7FU;
}

/// The keys that a round has beyond its alphabet.
class ExtraKeys {
 public:
  ExtraKeys(const WordList& list, KeyUnit unit) : list_(&list), unit_(unit) {}

  [[nodiscard]] std::size_t size() const { return keys_.size(); }

  /// The key that plays a character, or null if it needs none.
  [[nodiscard]] const Character* keyFor(const Character* character) const {
    if (unit_ == KeyUnit::Tile) return character->isTile() ? character : nullptr;
    return character->isLetter() ? character->base : nullptr;
  }

  [[nodiscard]] bool isOnAlphabet(const Character* character) const {
    const Character* key = keyFor(character);
    return key != nullptr && contains(list_->letters(), key->number, &Character::number);
  }

  void offer(const Character* character) {
    const Character* key = keyFor(character);
    if (key == nullptr || isOnAlphabet(key) || contains(keys_, key->number, &Character::number)) return;
    keys_.push_back(key);
  }

  /// Adds decoys: first the list's other letters, then spare ones of the same script. Only where there are
  /// too few of those does it take any that lie close by in Unicode, which a reader may never have seen.
  void fillTo(std::size_t target, Random& random) {
    const auto draw = [&](auto pick) {
      for (std::size_t tries = target * triesPerKey; tries > 0 && size() < target; --tries) pick();
    };
    const auto anyOf = [&](const Characters& characters) { return characters.at(random.below(characters.size())); };

    draw([&] { offer(anyOf(list_->usedTiles())); });
    if (keys_.empty()) return;
    const Characters models = keys_;
    findSpares();
    if (!spares_.empty()) draw([&] { offer(anyOf(spares_)); });
    draw([&] {
      const Character& model = *anyOf(models);
      if (!hasSparesFor(model)) offerNeighbour(model, random);
    });
  }

  /// The keys in code point order, each in its plain form: an accent or a final form would betray a real letter.
  [[nodiscard]] std::vector<std::string> labels() const {
    std::vector<std::string> labels;
    for (const Character* key : keys_) {
      const auto plain = std::ranges::find(spares_, key->number, &Character::number);
      const std::string& label = (plain == spares_.end() ? key : *plain)->small;
      labels.insert(std::ranges::upper_bound(labels, label), label);
    }
    return labels;
  }

 private:
  void findSpares() {
    std::u32string blocks;
    for (const Character* key : keys_) {
      if (key->isLetter()) blocks += blockOf(key->small);
    }
    for (std::string_view rest = list_->spareLetters(); !rest.empty(); rest.remove_prefix(utf8::first(rest).bytes)) {
      if (!contains(blocks, blockOf(rest))) continue;
      const Character* spare = list_->alphabet().letter(rest.substr(0, utf8::first(rest).bytes));
      if (spare != nullptr && !isOnAlphabet(spare)) spares_.push_back(spare);
    }
  }

  [[nodiscard]] bool hasSparesFor(const Character& model) const {
    std::size_t count = 0;
    for (const Character* spare : spares_) count += blockOf(spare->small) == blockOf(model.small) ? 1U : 0U;
    return model.isLetter() && count >= fewestSpares;
  }

  void offerNeighbour(const Character& model, Random& random) {
    const std::size_t reach = model.isLetter() ? 40 : 9;
    const auto nearby = static_cast<char32_t>(utf8::first(model.small).value + random.below((2 * reach) + 1) - reach);
    const Character* neighbour = list_->alphabet().read(utf8::encode(nearby)).front();
    if (neighbour->kind == model.kind && blockOf(neighbour->small) == blockOf(model.small)) offer(neighbour);
  }

  const WordList* list_;
  KeyUnit unit_;
  Characters keys_;
  Characters spares_;
};

}  // namespace

std::vector<std::string> makeKeys(const WordList& list, const std::vector<WordIndex>& words, KeyUnit unit,
                                  Random& random) {
  ExtraKeys extras(list, unit);
  const bool usesAlphabet =
      std::ranges::any_of(list.usedTiles(), [&](auto* tile) { return extras.isOnAlphabet(tile); });
  for (const Character* tile : list.usedTiles()) {
    if (extras.size() <= fewExtras) extras.offer(tile);
  }

  if (!usesAlphabet || extras.size() > fewExtras) {
    extras = ExtraKeys(list, unit);
    for (const WordIndex word : words) {
      for (const Character* tile : list.tilesOf(word)) extras.offer(tile);
    }
    const std::size_t dozens = ((2 * extras.size()) + dozen - 1) / dozen;
    extras.fillTo(dozen * std::max<std::size_t>(dozens, 2), random);
  } else if (extras.size() > 0) {
    Random sameEveryRound(list.fingerprint());
    extras.fillTo(shortRow, sameEveryRound);
  }

  std::vector<std::string> keys;
  if (usesAlphabet) {
    for (const Character* letter : list.letters()) keys.push_back(letter->small);
  }
  for (std::string& label : extras.labels()) keys.push_back(std::move(label));
  return keys;
}

}  // namespace unsolved
