// Long scripted games, reduced to a number. It uses only what release 1 offers, so release 1 can be run through it too.
#pragma once

#include <array>

#include "core/session/view.h"

namespace unsolved::test {

inline void addView(Hash& hash, const View& view, Outcome outcome, bool isEndless) {
  for (const TileView& tile : view.tiles) hash.add(tile.text + ',');
  for (const KeyView& key : view.keys) hash.add(key.letter);
  for (const TeamView& team : view.teams) hash.add(static_cast<std::uint32_t>(team.score));
  for (const WordView& word : view.missedWords) hash.add(word.text);
  // Release 1 miscounted endless games.
  const int counts = isEndless ? 0 : (view.right * 100) + view.missed;
  for (const int number :
       {static_cast<int>(outcome), view.round, view.level.value, view.bestLevel, view.hints, view.words, counts}) {
    hash.add(static_cast<std::uint32_t>(number));
  }
}

/// A hash of every outcome, puzzle, key, level and score in 16 games of 250 random moves.
inline std::uint32_t digestOfDeals(Game game, Style style) {
  WordList list({}, Accents::Ignored, {.letters = "abcdefghijklmnopqrstuvwxyz", .spareLetters = "", .rudeWords = {}});
  for (const char* word : {"owl", "yak", "newt", "heron", "lynx", "polar bear", "Fuß", "R2-D2", "parrot", "raptor"}) {
    static_cast<void>(list.add(word));
  }
  Hash hash;
  for (Seed seed = 0; seed < 16; ++seed) {
    Settings settings{.game = game,
                      .wrongGuesses = 3,
                      .style = style,
                      .startLevel = static_cast<int>(seed % 5) * 5,
                      .endless = (seed & 1U) != 0,
                      .retry = (seed & 2U) != 0,
                      .teams = (seed & 4U) != 0 ? 3 : 0};
    Session session = *startSession(list, settings, seed);
    Random random(seed);
    for (int step = 0; step < 250; ++step) {
      std::string secret;
      for (const std::string& word : wordsInPlay(session, list)) secret += word + ' ';
      const std::array<std::string, 4> texts{secret, "o", "z", "owl yak"};
      const std::size_t choice = random.below(16);
      const Move move = choice <= static_cast<std::size_t>(Move::Practise) ? static_cast<Move>(choice) : Move::Next;
      Turn<Session> turn = play(std::move(session), list, move, texts.at(random.below(texts.size())));
      if (seed >= 8 && step % 20 == 0) settings.style = step % 40 == 0 ? Style::OneWord : Style::Classic;
      session = *adjust(std::move(turn.state), list, settings);

      hash.add(secret);
      hash.add(session.seed);
      addView(hash, viewOf(session, list), turn.outcome, settings.endless);
    }
  }
  return static_cast<std::uint32_t>(hash.value());
}

}  // namespace unsolved::test
