#include "core/scramble/judge.h"

#include <algorithm>
#include <climits>
#include <utility>

#include "core/base/contains.h"
#include "core/text/words.h"

namespace unsolved {
namespace {

/// Entries that are spelled out alike, as Maße and Masse are, may have different tiles, so a few extra are tried.
constexpr std::size_t extraAlike = 3;

/// What was typed between spaces, spelled out.
/// One entry, such as `polar bear`, may take up several of these words.
class Answer {
 public:
  Answer(const WordList& list, std::string_view text) : list_(&list) {
    const Result<Characters> characters = list.alphabet().readChecked(text, maxAnswerCharacters);
    if (!characters) return;
    for (const Characters& word : splitWords(*characters)) {
      letters_ += list.alphabet().spelledOut(spellingOf(word));
      if (letters_.size() > starts_.back()) starts_.push_back(letters_.size());
    }
  }

  [[nodiscard]] const Spelling& letters() const { return letters_; }

  /// Adds to `found` until it holds `count` different entries that take up all words from `first` on and
  /// fit the tiles, if it can.
  bool readAs(const Tiles& tiles, std::size_t count, std::vector<WordIndex>& found, std::size_t first = 0) const {
    if (first == size() || found.size() == count) return first == size() && found.size() == count && fit(found, tiles);
    for (std::size_t end = first + 1; end <= furthestEnd(first); ++end) {
      for (const WordIndex word : list_->findSpelledOut(span(first, end), end - first, count + extraAlike)) {
        if (contains(found, word)) continue;
        found.push_back(word);
        if (readAs(tiles, count, found, end)) return true;
        found.pop_back();
      }
    }
    return false;
  }

  /// Whether every reading with the fewest unlisted words has exactly `count` words.
  [[nodiscard]] bool alwaysCounts(std::size_t count) const {
    struct Readings {
      int unlisted = INT_MAX;
      std::size_t fewest = 0;
      std::size_t most = 0;
    };
    std::vector<Readings> upTo(size() + 1);
    upTo.front().unlisted = 0;
    for (std::size_t first = 0; first < size(); ++first) {
      const Readings from = upTo.at(first);
      for (std::size_t end = first + 1; end <= furthestEnd(first); ++end) {
        const bool isListed = !list_->findSpelledOut(span(first, end), end - first, 1).empty();
        if (!isListed && end > first + 1) continue;
        const Readings via{
            .unlisted = from.unlisted + (isListed ? 0 : 1), .fewest = from.fewest + 1, .most = from.most + 1};
        Readings& best = upTo.at(end);
        if (via.unlisted < best.unlisted) best = via;
        if (via.unlisted > best.unlisted) continue;
        best.fewest = std::min(best.fewest, via.fewest);
        best.most = std::max(best.most, via.most);
      }
    }
    return upTo.back().fewest == count && upTo.back().most == count;
  }

  [[nodiscard]] bool mentions(WordIndex word) const {
    const Entry& entry = list_->at(word);
    const Spelling spelling = list_->alphabet().spelledOut(list_->alphabet().spell(entry.text));
    for (std::size_t first = 0; first < size(); ++first) {
      for (std::size_t end = first + 1; end <= std::min<std::size_t>(size(), first + entry.parts); ++end) {
        if (span(first, end) == spelling) return true;
      }
    }
    return false;
  }

 private:
  [[nodiscard]] bool fit(const std::vector<WordIndex>& words, const Tiles& tiles) const {
    std::size_t length = 0;
    for (const WordIndex word : words) length += list_->at(word).length;
    if (length != tiles.size()) return false;
    Spelling letters;
    for (const WordIndex word : words) letters += spellingOf(list_->tilesOf(word));
    return fits(std::move(letters), length, visibleLetters(tiles, list_->alphabet()));
  }

  [[nodiscard]] std::size_t size() const { return starts_.size() - 1; }

  [[nodiscard]] std::size_t furthestEnd(std::size_t first) const {
    return std::min(size(), first + std::max<std::size_t>(1, list_->mostParts()));
  }

  [[nodiscard]] std::u32string_view span(std::size_t first, std::size_t end) const {
    return std::u32string_view(letters_).substr(starts_.at(first), starts_.at(end) - starts_.at(first));
  }

  const WordList* list_;
  Spelling letters_;
  std::vector<std::size_t> starts_{0};  ///< Where in `letters_` each word starts, and where the last one ends.
};

}  // namespace

Verdict checkAnswer(const WordList& list, const Tiles& tiles, std::size_t count, std::string_view answer) {
  const Answer typed(list, answer);
  std::vector<WordIndex> words;
  // Most wrong answers lack a visible letter, and need no search.
  const Spelling visible = list.alphabet().spelledOut(visibleLetters(tiles, list.alphabet()));
  if (fits(typed.letters(), typed.letters().size(), visible) && typed.readAs(tiles, count, words)) {
    return {.outcome = Outcome::Right, .words = std::move(words)};
  }
  return {.outcome = typed.alwaysCounts(count) ? Outcome::Wrong : Outcome::WrongCount};
}

bool mentions(const WordList& list, std::string_view answer, WordIndex word) {
  return Answer(list, answer).mentions(word);
}

bool fits(Spelling letters, std::size_t tileCount, const Spelling& visible) {
  return letters.size() == tileCount && std::ranges::all_of(visible, [&](LetterNumber letter) {
           const auto match = std::ranges::find(letters, letter);
           if (match == letters.end()) return false;
           *match = 0;
           return true;
         });
}

}  // namespace unsolved
