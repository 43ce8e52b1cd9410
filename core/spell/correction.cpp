#include "core/spell/correction.h"

#include <cstdint>
#include <limits>
#include <span>

#include "core/text/exact.h"

namespace unsolved::spell {
namespace {

using Rest = std::span<const ExactCharacter>;

/// An accent costs less than any other change, so that é is lined up with e and not with its neighbour.
constexpr std::uint16_t accentCost = 1;
constexpr std::uint16_t changeCost = 2;

/// One way to go on: how many characters it takes from each text, and the cost from there to the end.
struct Step {
  Mistake mistake = Mistake::None;
  std::uint8_t fromWord = 0;
  std::uint8_t fromTyped = 0;
  std::uint16_t cost = 0;
};

/// Whether the first character of one text is a ligature of the first two of the other.
bool isLigatureOf(Rest one, Rest two) {
  return two.size() > 1 && one.front().key.size() > 1 && one.front().key.starts_with(two.front().key) &&
         one.front().key == two.front().key + two[1].key;
}

/// The cheapest step from each pair of places: the edit distance, with a swap of neighbours as one edit.
class Steps {
 public:
  Steps(Rest word, Rest typed, const Alphabet& alphabet)
      : width_(typed.size() + 1), steps_((word.size() + 1) * width_) {
    for (std::size_t inWord = word.size() + 1; inWord-- > 0;) {
      for (std::size_t inTyped = width_; inTyped-- > 0;) {
        if (inWord < word.size() || inTyped < typed.size()) choose(word, inWord, typed, inTyped, alphabet);
      }
    }
  }

  [[nodiscard]] const Step& from(std::size_t inWord, std::size_t inTyped) const {
    return steps_.at((inWord * width_) + inTyped);
  }

 private:
  /// Of equally cheap steps the first wins, so hapy lacks its second p and not its first.
  void choose(Rest word, std::size_t inWord, Rest typed, std::size_t inTyped, const Alphabet& alphabet) {
    using enum Mistake;
    word = word.subspan(inWord);
    typed = typed.subspan(inTyped);
    Step& best = steps_.at((inWord * width_) + inTyped);
    best.cost = std::numeric_limits<std::uint16_t>::max();
    const auto offer = [&](Mistake mistake, std::uint8_t fromWord, std::uint8_t fromTyped, std::uint16_t price) {
      const auto cost = static_cast<std::uint16_t>(price + from(inWord + fromWord, inTyped + fromTyped).cost);
      if (cost < best.cost) best = {.mistake = mistake, .fromWord = fromWord, .fromTyped = fromTyped, .cost = cost};
    };

    if (!word.empty() && word.front().key.empty()) {
      offer(None, 1, 0, 0);
      return;
    }
    if (!word.empty() && !typed.empty()) {
      const ExactCharacter& right = word.front();
      const ExactCharacter& given = typed.front();
      if (right.key == given.key) offer(None, 1, 1, 0);
      if (isLigatureOf(word, typed)) offer(None, 1, 2, 0);
      if (isLigatureOf(typed, word)) offer(None, 2, 1, 0);
      if (word.size() > 1 && typed.size() > 1 && right.key == typed[1].key && word[1].key == given.key) {
        offer(Swapped, 2, 2, changeCost);
      }
      // The keys rule out most pairs without a call to the platform.
      const bool mayBeAccent = right.key != given.key && right.key.front() == given.key.front();
      if (mayBeAccent && differOnlyByAccent(*right.character, *given.character, alphabet)) {
        offer(Accent, 1, 1, accentCost);
      }
      offer(Wrong, 1, 1, changeCost);
    }
    if (!word.empty()) offer(Missing, 1, 0, changeCost);
    if (!typed.empty()) offer(Extra, 0, 1, changeCost);
  }

  std::size_t width_;
  std::vector<Step> steps_;
};

/// Adds a column for each character that a step takes from the word. What was typed is shared out among them.
void addColumns(std::vector<CorrectionColumn>& columns, Mistake mistake, Rest word, Rest typed) {
  const std::size_t first = columns.size();
  for (const ExactCharacter& each : word) {
    columns.push_back({.right = each.character->text, .typed = {}, .mistake = mistake});
  }
  if (word.empty() && (columns.empty() || columns.back().mistake != Mistake::Extra)) {
    columns.push_back({.right = {}, .typed = {}, .mistake = mistake});
  }
  std::size_t place = first;
  for (const ExactCharacter& each : typed) {
    columns.at(std::min(place++, columns.size() - 1)).typed += each.character->text;
  }
}

Mistake together(Mistake soFar, Mistake next) {
  if (soFar == Mistake::None || next == Mistake::None) return std::max(soFar, next);
  return soFar == Mistake::Accent && next == Mistake::Accent ? Mistake::Accent : Mistake::Several;
}

}  // namespace

Correction correct(std::string_view typed, std::string_view word, const Alphabet& alphabet) {
  ExactPair pair = readExactly(word, typed, alphabet);
  std::erase_if(pair.typed, [](const ExactCharacter& each) { return each.key.empty(); });
  const Steps steps(pair.word, pair.typed, alphabet);

  Correction correction;
  for (std::size_t inWord = 0, inTyped = 0; inWord < pair.word.size() || inTyped < pair.typed.size();) {
    const Step& step = steps.from(inWord, inTyped);
    addColumns(correction.columns, step.mistake, Rest(pair.word).subspan(inWord, step.fromWord),
               Rest(pair.typed).subspan(inTyped, step.fromTyped));
    correction.mistake = together(correction.mistake, step.mistake);
    inWord += step.fromWord;
    inTyped += step.fromTyped;
  }
  return correction;
}

}  // namespace unsolved::spell
