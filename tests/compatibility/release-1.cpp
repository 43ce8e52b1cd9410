// A program written against release 1. Never edit it: it must build and pass with every later release.
#include "core/base/contains.h"
#include "core/base/random.h"
#include "core/base/result.h"
#include "core/base/turn.h"
#include "core/hangman/round.h"
#include "core/hangman/unsolved.h"
#include "core/scramble/challenge.h"
#include "core/scramble/judge.h"
#include "core/scramble/level.h"
#include "core/scramble/round.h"
#include "core/scramble/tiles.h"
#include "core/session/consistency.h"
#include "core/session/count.h"
#include "core/session/save.h"
#include "core/session/session.h"
#include "core/session/teams.h"
#include "core/session/view.h"
#include "core/text/alphabet.h"
#include "core/text/language.h"
#include "core/text/unicode.h"
#include "core/text/utf8.h"
#include "core/text/words.h"
#include "core/words/deck.h"
#include "core/words/keys.h"
#include "core/words/rude_words.h"
#include "core/words/word_list.h"
#include "core/worksheet/worksheet.h"

using namespace unsolved;

namespace {

bool playsHangman(const WordList& list) {
  const auto [round, outcome] = hangman::guess(*hangman::start("wi-fi on", list.alphabet()), "i", list.alphabet());
  return outcome == Outcome::Right && round.unsolved == updateUnsolved("wi-fi on", setupUnsolved("wi-fi on"), 'i') &&
         round.unsolved == "-i--i --" && round.wrongGuessesLeft == hangman::defaultWrongGuesses;
}

bool playsScramble(const WordList& list) {
  const auto [tiles, hand] = makeChallenge(list, 1, 7);
  const auto [word, isSecondTry, wait] = hand.front();
  std::string answer;
  for (const std::string& text : textsOf(list, wordsOf(hand))) answer += text + ' ';
  const auto [outcome, words] = checkAnswer(list, tiles, hand.size(), answer);
  const auto [value, run, change] = afterAnswer(Level{0, 1, LevelChange::None}, true, 3);
  return outcome == Outcome::Right && contains(words, word) && !isSecondTry && wait == 0 && value == 1 && run == 0 &&
         change == LevelChange::Up;
}

bool playsSession(const WordList& list) {
  const Settings positional{Game::Scramble, 5, false, Style::Classic, 0, false, true, 2};
  const Settings named{.game = Game::Scramble, .wrongGuesses = 5, .hints = false, .style = Style::OneWord, .teams = 2};
  const Session dealtAgain = *adjust(*startSession(list, positional, 3), list, named);
  const auto [won, outcome] = play(dealtAgain, list, Move::Answer, wordsInPlay(dealtAgain, list).front());
  const auto [scores, turn] = won.teams;
  const Result<Session> loaded = load(save(won, list), list);
  const auto [text, clue, isRight] = viewOf(won, list, LetterCase::Capitals).answer.front();
  return dealtAgain.scramble.style == Style::OneWord && outcome == Outcome::Right &&
         won.tally == Tally{3, 1, {}, 0, 0} && scores == std::vector<int>{pointsPerWord, 0} && turn == 1 && loaded &&
         *loaded == won && isConsistent(won, list) && isRight && clue == "an animal" &&
         text == list.at(handOf(won).front().word).text;
}

bool dealsAndPrints(const WordList& list) {
  Deck deck{5, 0, false, {Card{2, true, 0}}};
  const auto [tiles, answers] = makeWorksheet(list, SheetKind::MissingLetters, 1, 1).front();
  const auto [text, kind, isRightToLeft] = tiles.front();
  return deal(deck, list.size(), 1) == Hand{{.word = 2, .isSecondTry = true}} && cardsLeft(deck, list.size()) == 3 &&
         tiles.size() == list.at(answers.front()).length && text.empty() == (kind == TileView::Kind::Hidden) &&
         !isRightToLeft;
}

}  // namespace

int main() {
  WordList list(*Language::parse("en"), Accents::Ignored, LanguageData{"abc", "", {}});
  for (const char* word : {"owl", "newt", "heron"}) {
    if (!list.add(word, "an animal")) return 1;
  }
  if (!playsHangman(list)) return 2;
  if (!playsScramble(list)) return 3;
  if (!playsSession(list)) return 4;
  return dealsAndPrints(list) ? 0 : 5;
}
