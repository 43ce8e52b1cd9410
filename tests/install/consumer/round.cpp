#include "round.h"

#include "core/session/view.h"

std::string playRound(const std::string& word, const std::string& guesses) {
  using namespace unsolved;
  WordList list(*Language::parse("es"));
  if (!list.add(word)) return "no word\n";
  Session session = *startSession(list, {.game = Game::Hangman}, 1);
  std::string boards;
  for (const char guess : guesses) {
    session = play(session, list, Move::Guess, std::string(1, guess)).state;
    for (const TileView& tile : viewOf(session, list).tiles) boards += tile.text.empty() ? "-" : tile.text;
    boards += '\n';
  }
  return viewOf(session, list).status == Status::Won ? boards + "won\n" : boards;
}
