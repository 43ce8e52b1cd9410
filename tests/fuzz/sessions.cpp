// Fuzzes whole games, and saves. A save starts as a real one, so that the damage reaches past its header.
#include <algorithm>
#include <array>

#include "core/session/consistency.h"
#include "core/session/match.h"
#include "core/session/place.h"
#include "core/session/save.h"
#include "core/session/view.h"
#include "tests/fuzz/targets.h"

namespace unsolved::fuzz {
namespace {

Settings settingsFrom(Input& input) {
  return {.game = static_cast<Game>(input.between(0, static_cast<int>(lastGame))),
          .wrongGuesses = input.between(1, hangman::maxWrongGuesses),
          .hints = input.flag(),
          .style = input.flag() ? Style::OneWord : Style::Classic,
          .startLevel = input.between(0, 5),
          .endless = input.flag(),
          .retry = input.flag(),
          .teams = input.flag() ? input.between(minTeams, maxTeams) : 0};
}

std::string secretOf(const Session& session, const WordList& list) {
  std::string secret;
  for (const Card& card : handOf(session)) secret += (secret.empty() ? "" : " ") + list.at(card.word).text;
  return secret;
}

bool asksForWord(const View& view) { return !view.tiles.empty() || view.prompt != Prompt::None; }

/// It saves and loads, its view keeps the secret, and a round in play can be won.
void checkSession(const Session& session, const WordList& list) {
  const Result<Session> loaded = load(save(session, list), list);
  require(loaded && viewOf(*loaded, list).status == status(session) && save(*loaded, list) == save(session, list));

  const View view = viewOf(session, list, LetterCase::Capitals);
  require(asksForWord(view) && view.answer.empty() == (view.status == Status::Playing));
  require(view.wrongGuessesLeft >= 0 && view.level.value >= 0 && view.level.value <= view.highestLevel);
  if (view.isFinished || view.status != Status::Playing) return;
  const Move move = session.settings.game == Game::Hangman ? Move::Solve : Move::Answer;
  const Session answered = play(session, list, move, secretOf(session, list)).state;
  // A test keeps its verdict back and deals the next word, so only its record tells.
  require(answered.record.back().isRight && (session.settings.isTest || status(answered) == Status::Won));
}

Session afterMove(const Session& session, const WordList& list, Input& input) {
  constexpr auto moves = static_cast<std::size_t>(Move::Practise) + 1;
  const std::size_t choice = input.below(moves + 1);
  if (choice == moves) {
    Settings settings = settingsFrom(input);
    settings.game = session.settings.game;
    settings.teams = session.settings.teams;
    return *adjust(session, list, settings);
  }

  const auto move = static_cast<Move>(choice);
  std::string text;
  if (move == Move::Guess && input.flag()) {
    text = session.keys.empty() ? "" : session.keys.at(input.below(session.keys.size()));
  } else if (move == Move::Guess || move == Move::Solve || move == Move::Answer) {
    text = input.flag() ? secretOf(session, list) : input.text();
  }
  const auto [next, outcome] = play(session, list, move, text);
  require(outcome < Outcome::NotALetter || next == session);
  require(outcome != Outcome::Hinted || status(next) != Status::Lost);
  return next;
}

void playOn(Session session, const WordList& list, Input& input) {
  checkSession(session, list);
  for (int moves = 0; moves < 12 && !input.isSpent(); ++moves) {
    session = afterMove(session, list, input);
    checkSession(session, list);
  }
}

/// Puts a number at some limit, a small one or any text in place of a field or a few bytes.
void damage(std::string& text, Input& input) {
  constexpr std::array limits{"-1 ", "255 ", "999999999 ", "1000000000 ", "2147483647 ", "4294967295 ", ""};
  std::size_t start = 0;
  for (std::size_t fields = input.below(128); fields > 0; --fields) start = text.find(' ', start) + 1;
  const std::size_t field = text.find(' ', start) + 1 - start;
  const std::size_t kind = input.below(3);
  if (kind == 0) {
    text.replace(start, field, limits.at(input.below(limits.size())));
  } else if (kind == 1) {
    text.replace(start, field, std::to_string(input.below(14)) + ' ');
  } else {
    start = std::min(text.size(), start + input.below(8));
    const std::size_t bytes = input.below(8);
    text.replace(start, bytes, input.text());
  }
}

std::unique_ptr<Lexicon> someWords(Input& input) {
  auto words = std::make_unique<Lexicon>(input.language(), Accents::Ignored, LanguageData{"elow", "", {}});
  for (const char* word : {"owl", "Löwe", "R2-D2", "eel owl", "low", "piñón"}) {
    if (input.flag()) static_cast<void>(words->add(word));
  }
  if (words->list().size() == 0) require(static_cast<bool>(words->add("Owl")));
  return words;
}

MatchSettings matchSettingsFrom(Input& input, Game game, int teams) {
  return {.game = game,
          .source = static_cast<Source>(input.below(4)),
          .teams = teams,
          .wrongGuesses = input.between(1, 3),
          .style = input.flag() ? Style::OneWord : Style::Classic,
          .startLevel = input.between(0, 9),
          .accentsCount = input.flag(),
          .setSize = input.between(0, 3),
          .wordLimit = input.between(0, 4),
          .isTest = input.flag(),
          .strikeOuts = input.flag()};
}

/// Resumes from the match's place, which must open unless it is damaged.
void reloadPlace(Match& match, const Lexicon& words, Input& input) {
  const std::string place = placeOf(match, words);
  std::string text = place;
  if (input.flag()) damage(text, input);
  Result<Match> resumed = resumePlace(text, words, match.settings, input.seed());
  require(static_cast<bool>(resumed) == (text == place));
  if (resumed) match = std::move(*resumed);
}

/// Resumes on an edited list, which must keep the record and the scores, or from a damaged save, which may be refused.
void reload(Match& match, std::unique_ptr<Lexicon>& words, Input& input) {
  std::string text = save(match, *words);
  const bool isDamaged = input.flag();
  if (isDamaged) {
    damage(text, input);
  } else {
    words = someWords(input);
  }
  Result<Match> resumed = resumeMatch(text, *words);
  require(isDamaged || (resumed && resumed->session.record == match.session.record &&
                        resumed->session.teams == match.session.teams));
  if (resumed) match = std::move(*resumed);
}

}  // namespace

void matches(Input& input) {
  std::unique_ptr<Lexicon> words = someWords(input);
  const Settings chosen = settingsFrom(input);
  const Seed seed = input.seed();
  Match match = *startMatch(*words, matchSettingsFrom(input, chosen.game, chosen.teams), seed);
  for (int steps = 0; steps < 24 && !input.isSpent(); ++steps) {
    constexpr auto moves = static_cast<std::size_t>(Move::Cover) + 1;
    const std::size_t choice = input.below(moves + 4);
    if (choice < moves) {
      play(match, *words, static_cast<Move>(choice), input.flag() ? secretOf(match.session, words->list()) : "e");
    } else if (choice == moves) {
      require(adjust(match, *words, matchSettingsFrom(input, match.settings.game, match.settings.teams)));
    } else if (choice == moves + 1) {
      reloadPlace(match, *words, input);
    } else {
      reload(match, words, input);
    }
    const MatchView view = viewOf(match, *words);
    require(view.isFinished || asksForWord(view));
    require(!match.session.hasRound || isConsistent(match.session, listInPlay(match, *words)));
  }
}

void sessions(Input& input) {
  const std::unique_ptr<WordList> list = input.list();
  const Settings settings = settingsFrom(input);
  playOn(*startSession(*list, settings, input.seed()), *list, input);
}

void saves(Input& input) {
  static const std::unique_ptr<WordList> list = [] {
    auto made = std::make_unique<WordList>(Language(), Accents::Ignored, LanguageData{"elow", "", {}});
    for (const char* word : {"owl", "Löwe", "R2-D2", "eel owl"}) require(static_cast<bool>(made->add(word)));
    return made;
  }();
  const Settings settings = settingsFrom(input);
  Session session = *startSession(*list, settings, input.seed());
  for (std::size_t moves = input.below(6); moves > 0; --moves) session = afterMove(session, *list, input);

  std::string text = save(session, *list);
  for (int edits = input.between(1, 3); edits > 0; --edits) damage(text, input);
  if (const Result<Session> loaded = load(text, *list)) playOn(*loaded, *list, input);
}

}  // namespace unsolved::fuzz
