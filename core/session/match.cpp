#include "core/session/match.h"

#include <utility>

#include "core/session/games.h"
#include "core/session/record.h"
#include "core/session/sets.h"
#include "core/words/drawn.h"

namespace unsolved {
namespace {

Settings sessionSettings(const MatchSettings& settings) {
  const bool isAloneOnList = settings.source == Source::List && settings.teams == 0;
  return {.game = settings.game,
          .wrongGuesses = settings.wrongGuesses,
          .hints = settings.hints,
          .style = settings.style,
          .startLevel = settings.startLevel,
          .endless = settings.source == Source::Typed,
          // A room has seen the answer, so a second try would be free points for whichever team is next.
          .retry = settings.source != Source::Phrase && settings.teams == 0,
          .teams = settings.teams,
          .defersStyle = true,
          .setSize = isAloneOnList && !settings.isTest ? settings.setSize : 0,
          .wordLimit = isAloneOnList ? settings.wordLimit : 0,
          .isTest = isAloneOnList && settings.isTest,
          .strikeOuts = settings.strikeOuts,
          .prompt = settings.prompt,
          .hasVoice = settings.hasVoice,
          .spellAccentsCount = settings.spellAccentsCount,
          .today = settings.today,
          .opensGently = isAloneOnList && settings.opensGently,
          .likeTurns = settings.teams > 0};
}

bool isInRange(const MatchSettings& settings) {
  return settings.source <= Source::Review && settings.letterCase <= LetterCase::Small;
}

bool applySettings(Session& session, const Lexicon& words, const MatchSettings& settings) {
  return Referee(session, words.under(session.accents)).adjust(sessionSettings(settings));
}

/// The seed of the attempt after the one whose deck had `order`. It depends on no move, so that it is the same for all
/// the pupils of a handout. Its first word is another one.
Seed seedAfter(Seed order, std::size_t listSize) {
  for (Random random(order);;) {
    const Seed seed = random();
    if (listSize == 1 || shuffledAt(firstOrderOf(seed), 0, listSize) != shuffledAt(order, 0, listSize)) return seed;
  }
}

/// Readies the match for a move that leaves the summary for another pass.
void changePass(Match& match, const Lexicon& words, Move move) {
  Session& session = match.session;
  if (move == Move::Practise && canPractise(session, words.list())) {
    if (!match.parked) match.parked = session;
    session.settings.isTest = false;
  } else if (move == Move::Again) {
    session.seed = seedAfter(passOf(match).deck.seed, words.list().size());
    session.settings.isTest = sessionSettings(match.settings).isTest;
    match.parked.reset();
    countOn(match.attemptNumber);
  } else if (match.parked && leadsOn(move, match, words.list())) {
    session = std::move(*match.parked);
    match.parked.reset();
    applySettings(session, words, match.settings);
  }
}

Outcome showClue(Match& match, const Lexicon& words) {
  if (!viewOf(match, words).canShowClue) return Outcome::NotNow;
  match.session.askedForClue = true;
  noteHint(match.session);
  return Outcome::Done;
}

MoveResult makeMove(Match& match, const Lexicon& words, Move move, std::string_view text) {
  if (move == Move::ShowClue) return {showClue(match, words)};
  if (move == Move::ShowList && !canShowList(match)) return {};
  if (match.session.isFinished) changePass(match, words, move);
  match.session.settings.today = match.settings.today;
  const bool deals = move == Move::Next || move == Move::Again || move == Move::Practise || move == Move::More;
  const WordList& list = deals ? listToDeal(match.settings, words) : listInPlay(match, words);
  MoveResult result = Referee(match.session, list).apply(move, text);
  if (result.outcome == Outcome::ListAsked && canShowList(match)) match.session.sawList = true;
  return result;
}

UndoStep undoStepOf(Match& match) {
  Session& session = match.session;
  const bool mayDropAttempts = session.deck.isEndless && session.record.size() + maxWordsInPuzzle > maxEndlessAttempts;
  if (session.isFinished || mayDropAttempts) {
    return {.session = session, .parked = match.parked, .attemptNumber = match.attemptNumber};
  }

  std::vector<Attempt> record = std::exchange(session.record, {});
  UndoStep step{.session = session, .isWhole = false, .recordLength = static_cast<std::uint32_t>(record.size())};
  session.record = std::move(record);
  return step;
}

Outcome undo(Match& match, const Lexicon& words) {
  if (match.undo.empty()) return Outcome::NotNow;
  UndoStep& step = match.undo.back();
  if (step.isWhole) {
    match.parked = std::move(step.parked);
    match.attemptNumber = step.attemptNumber;
  } else {
    step.session.record = std::move(match.session.record);
    while (step.session.record.size() > step.recordLength) step.session.record.pop_back();
  }
  match.session = std::move(step.session);
  match.undo.pop_back();
  recount(match.session, words.list());
  applySettings(match.session, words, match.settings);
  return Outcome::Done;
}

}  // namespace

Result<Match> startMatch(const Lexicon& words, const MatchSettings& settings, Seed seed) {
  if (!isInRange(settings)) return Error::BadSettings;
  Result<Session> session = startSession(listToDeal(settings, words), sessionSettings(settings), seed);
  if (!session) return session.error();
  return Match{.settings = settings, .session = std::move(*session)};
}

MoveResult play(Match& match, const Lexicon& words, Move move, std::string_view text) {
  if (move == Move::Undo) return {undo(match, words)};
  if (match.settings.teams == 0) return makeMove(match, words, move, text);

  match.undo.push_back(undoStepOf(match));
  MoveResult result = makeMove(match, words, move, text);
  if (result.outcome > Outcome::Done) match.undo.pop_back();  // The outcomes after Done change nothing.
  if (match.undo.size() > maxUndos) match.undo.erase(match.undo.begin());
  return result;
}

bool adjust(Match& match, const Lexicon& words, const MatchSettings& settings) {
  if (!isInRange(settings) || !applySettings(match.session, words, settings)) return false;
  const Source source = match.settings.source;
  match.settings = settings;
  match.settings.source = source;
  return true;
}

bool leadsOn(Move move, const Match& match, const WordList& list) {
  if (!match.session.isFinished) return false;
  if (move == Move::More) return wordsInNextSet(passOf(match), list) > 0;
  return move == Move::Resume && hasMoreToPlay(passOf(match), list);
}

bool canShowList(const Match& match) {
  // A projector would show the whole room the answer.
  return match.settings.showList && match.settings.teams == 0 && !match.session.settings.isTest;
}

const WordList& listInPlay(const Match& match, const Lexicon& words) { return words.under(match.session.accents); }

const WordList& listToDeal(const MatchSettings& settings, const Lexicon& words) {
  return words.under(accentsIn(settings.game, settings.accentsCount, settings.spellAccentsCount));
}

}  // namespace unsolved
