// A match with its words, played in place.
#pragma once

#include <memory>

#include "core/session/match.h"
#include "tests/core/support.h"

namespace unsolved::test {

/// Words of which no two are anagrams, so that each puzzle has one answer.
inline Texts numberedWords(int count) {
  Texts texts;
  for (int number = 0; number < count; ++number) {
    texts.push_back({'w', static_cast<char>('a' + (number % 10)), static_cast<char>('k' + (number / 10 % 10))});
    if (number >= 100) texts.back() += std::to_string(number / 100);
  }
  return texts;
}

inline constexpr MatchSettings oneWord{.game = Game::Scramble, .style = Style::OneWord};

inline std::unique_ptr<Lexicon> lexiconOf(const Texts& texts, std::string_view tag = "en") {
  auto words = std::make_unique<Lexicon>(language(tag), Accents::Ignored, LanguageData{aToZ, "", {}});
  for (const std::string& text : texts) REQUIRE_FALSE(errorOf(words->add(text, "clue")));
  return words;
}

struct Player {
  Player(const Texts& texts, const MatchSettings& settings, Seed seed = 1)
      : words(lexiconOf(texts)), match(*startMatch(*words, settings, seed)) {}

  [[nodiscard]] MatchView view() const { return viewOf(match, *words); }
  [[nodiscard]] std::string secret() const { return join(wordsInPlay(match, *words)); }
  [[nodiscard]] std::string saved() const { return save(match, *words); }
  [[nodiscard]] bool isHangman() const { return match.settings.game == Game::Hangman; }
  /// Words, right and missed.
  [[nodiscard]] std::string counts() const {
    const Summary summary = view().summary;
    return std::to_string(summary.words) + ' ' + std::to_string(summary.right) + ' ' + std::to_string(summary.missed);
  }

  Outcome play(Move move, std::string_view text = {}) { return unsolved::play(match, *words, move, text).outcome; }
  void win() {
    const Outcome expected = match.session.settings.isTest ? Outcome::Done : Outcome::Right;
    REQUIRE(play(isHangman() ? Move::Solve : Move::Answer, secret()) == expected);
  }
  void lose() {
    for (std::string wrong = "zz"; status(match.session) == Status::Playing; wrong += 'z') {
      REQUIRE(play(isHangman() ? Move::Solve : Move::Skip, wrong) == Outcome::Wrong);
    }
  }
  void winToTheEnd() {
    for (; !match.session.isFinished; play(Move::Next)) {
      if (status(match.session) == Status::Playing) win();
    }
  }
  void change(const MatchSettings& settings) { REQUIRE(adjust(match, *words, settings)); }
  void edit(const Texts& texts, std::string_view tag = "en") {
    const std::string text = saved();
    words = lexiconOf(texts, tag);
    const Result<Match> resumed = resumeMatch(text, *words);
    REQUIRE_FALSE(errorOf(resumed));
    match = *resumed;
  }

  std::unique_ptr<Lexicon> words;
  Match match;
};

}  // namespace unsolved::test
