// Short ways to build what the tests need, and to show it as text when a check fails.
#pragma once

#include <doctest.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/session/view.h"

namespace unsolved::test {

using Texts = std::vector<std::string>;

inline constexpr const char* aToZ = "abcdefghijklmnopqrstuvwxyz";

inline Language language(std::string_view tag) { return *Language::parse(tag); }

/// A list of entries that must all be accepted.
struct List : WordList {
  explicit List(const Texts& entries, std::string_view tag = "en", Accents accents = Accents::Ignored,
                const LanguageData& data = {.letters = aToZ, .spareLetters = "", .rudeWords = {}})
      : WordList(language(tag), accents, data) {
    for (const std::string& entry : entries) REQUIRE_MESSAGE(static_cast<bool>(add(entry)), entry);
  }
};

inline Texts animals() { return {"owl", "yak", "newt", "heron", "lynx"}; }

struct Sample {
  const char* tag;
  Texts words;
};

/// Words whose letters join, change case oddly, lie beyond the alphabet or share a guess.
inline std::vector<Sample> manyScripts() {
  return {{"en", {"Fuß", "cœur", "Łódź", "R2-D2", "don’t", "hi 👋🏽", "cafe\u0301", "İzmir", "J\u030Cǰ", "polar bear"}},
          {"fr", {"crème brûlée", "Noël", "œuf", "côte", "cote"}},
          {"es", {"piñón", "año", "¿qué?"}},
          {"tr", {"İZMİR", "ılık", "IĞDIR"}},
          {"de", {"Straße", "GROẞ", "Bär"}},
          {"lt", {"ÌĮ", "ąžuolas", "Vilnius"}},
          {"vi", {"Việt Nam", "đường", "nghie\u0302\u0323p"}},
          {"yo", {"ẹ̀kọ́", "Yorùbá", "ọmọ"}},
          {"haw", {"Hawaiʻi", "ʻōlelo", "kāne"}},
          {"el", {"ΟΔΟΣ", "κόσμος", "πρωτεΐνη"}},
          {"uk", {"їжак", "мʼяч", "Ґанок"}},
          {"ka", {"კატა", "ძაღლი", "ᲗᲔᲕᲖᲘ"}},
          {"he", {"מלחמים", "שָׁלוֹם", "ג׳ירפה"}},
          {"fa", {"می\u200Cروم", "کـتاب", "آب"}},
          {"hi", {"महान्", "क्षत्रिय", "फ़िल्म"}},
          {"pa", {"ਰਿੱਛ", "ਸ਼ੇਰ", "ਘੋੜਾ"}},
          {"ta", {"தமிழ்", "பூனை", "ஸ்ரீ"}},
          {"th", {"น้ำ", "แมว", "ช้าง"}},
          {"am", {"ሰላም", "ውሻ", "ድመት"}},
          {"ja", {"がっこう", "ラーメン", "か\u3099か", "猫"}},
          {"ko", {"고양이", "\u1112\u1161\u11AB글", "ㄱㅏ"}},
          {"zh", {"熊猫", "𠮷野家", "长颈鹿"}}};
}

template <typename Items, typename Show = std::identity>
std::string join(const Items& items, Show show = {}, std::string_view between = " ") {
  std::string text;
  std::string_view separator;
  for (const auto& item : items) text.append(std::exchange(separator, between)).append(std::invoke(show, item));
  return text;
}

inline std::string asTyped(const WordList& list, const std::vector<WordIndex>& words) {
  return join(words, [&](WordIndex word) { return list.at(word).text; });
}

template <typename Items>
Items sorted(Items items) {
  std::ranges::sort(items);
  return items;
}

template <typename T>
std::optional<Error> errorOf(const Result<T>& result) {
  return result ? std::nullopt : std::optional(result.error());
}

inline std::string repeat(std::string_view text, std::size_t times) {
  std::string repeated;
  for (std::size_t i = 0; i < times; ++i) repeated += text;
  return repeated;
}

/// Pearson's statistic against equal odds. With n cells, fair draws give about n - 1.
template <typename Counts>
double chiSquared(const Counts& counts) {
  double total = 0;
  double squares = 0;
  for (const auto& [cell, count] : counts) {
    total += count;
    squares += static_cast<double>(count) * count;
  }
  return (squares * static_cast<double>(counts.size()) / total) - total;
}

/// A session with its list, played in place.
class Table {
 public:
  Table(const WordList& list, const Settings& settings, Seed seed = 1)
      : list_(&list), session_(*startSession(list, settings, seed)) {}

  [[nodiscard]] const Session& session() const { return session_; }
  [[nodiscard]] View view(LetterCase letterCase = {}) const { return viewOf(session_, *list_, letterCase); }
  [[nodiscard]] std::string secret() const { return asTyped(*list_, wordsOf(handOf(session_))); }

  Outcome play(Move move, std::string_view text = {}) {
    Turn<Session> turn = unsolved::play(std::move(session_), *list_, move, text);
    session_ = std::move(turn.state);
    return turn.outcome;
  }

  void adjust(const Settings& settings) { session_ = *unsolved::adjust(session_, *list_, settings); }

  void win() { REQUIRE(play(isHangman() ? Move::Solve : Move::Answer, secret()) == Outcome::Right); }

  void lose() {
    for (std::string wrong = "zz"; status(session_) == Status::Playing; wrong += 'z') {
      REQUIRE(play(isHangman() ? Move::Solve : Move::Skip, wrong) == Outcome::Wrong);
    }
  }

  void next() { REQUIRE(play(Move::Next) == Outcome::Done); }

 private:
  [[nodiscard]] bool isHangman() const { return session_.settings.game == Game::Hangman; }

  const WordList* list_;
  Session session_;
};

}  // namespace unsolved::test
