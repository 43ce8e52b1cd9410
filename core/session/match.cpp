#include "core/session/match.h"

#include <utility>

#include "core/session/record.h"

namespace unsolved {
namespace {

Settings sessionSettings(const MatchSettings& settings) {
  return {.game = settings.game,
          .wrongGuesses = settings.wrongGuesses,
          .hints = settings.hints,
          .style = settings.style,
          .startLevel = settings.startLevel,
          .endless = settings.source == Source::Typed,
          // A room has seen the answer, so a second try would be free points for whichever team is next.
          .retry = settings.source != Source::Phrase && settings.teams == 0,
          .teams = settings.teams,
          .defersStyle = true};
}

bool isInRange(const MatchSettings& settings) {
  return settings.source <= Source::Typed && settings.letterCase <= LetterCase::Small;
}

bool applySettings(Session& session, const Lexicon& words, const MatchSettings& settings) {
  return Referee(session, words.under(session.accents)).adjust(sessionSettings(settings));
}

bool canResumeParked(const Match& match, const Lexicon& words) {
  return match.session.isFinished && match.parked && hasMoreToPlay(*match.parked, words.list());
}

bool canPractise(const Session& session) { return session.isFinished && !session.tally.missed.empty(); }

MoveResult makeMove(Match& match, const Lexicon& words, Move move, std::string_view text) {
  if (move == Move::Practise && canPractise(match.session) && !match.parked) match.parked = match.session;
  if (move == Move::Again && match.session.isFinished) match.parked.reset();
  if (move == Move::Resume && match.parked && canResumeParked(match, words)) {
    match.session = std::move(*match.parked);
    match.parked.reset();
    applySettings(match.session, words, match.settings);
  }
  const bool deals = move == Move::Next || move == Move::Again || move == Move::Practise;
  const WordList& list = deals ? listToDeal(match.settings, words) : listInPlay(match, words);
  return Referee(match.session, list).apply(move, text);
}

UndoStep undoStepOf(Match& match) {
  Session& session = match.session;
  const bool mayDropAttempts = session.deck.isEndless && session.record.size() + maxWordsInPuzzle > maxEndlessAttempts;
  if (session.isFinished || mayDropAttempts) return {.session = session, .parked = match.parked};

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

Summary summaryOf(const Session& pass) {
  const Tally& tally = pass.tally;
  return {.words = pass.deck.isEndless ? tally.right + tally.misses : tally.words,
          .right = tally.right,
          .missed = tally.misses,
          .hints = tally.hints,
          .bestLevel = tally.bestLevel,
          .missedWords = {}};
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
  const MoveResult result = makeMove(match, words, move, text);
  if (result.outcome > Outcome::Done) match.undo.pop_back();  // It changed nothing.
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

MatchView viewOf(const Match& match, const Lexicon& words) {
  const MatchSettings& settings = match.settings;
  const Session& pass = match.parked ? *match.parked : match.session;
  MatchView view;
  static_cast<View&>(view) = viewOf(match.session, listInPlay(match, words), settings.letterCase);
  view.wordCount = static_cast<int>(view.clues.size());
  if (view.status != Status::Playing || !settings.clues) view.clues.clear();
  for (const WordView& word : view.answer) view.clues.push_back(word.clue);
  view.canResume = view.canResume || canResumeParked(match, words);
  view.canUndo = !match.undo.empty();
  view.canShowList = settings.showList && settings.teams == 0;  // A projector would show the whole room the answer.
  view.canPractise = canPractise(match.session);
  view.isPractice = match.session.isPractice;
  view.summary = summaryOf(pass);
  if (view.isFinished) view.summary.missedWords = missedWordsOf(pass.tally, words.list());
  return view;
}

std::vector<std::string> wordsInPlay(const Match& match, const Lexicon& words) {
  return wordsInPlay(match.session, words.list());
}

const WordList& listInPlay(const Match& match, const Lexicon& words) { return words.under(match.session.accents); }

const WordList& listToDeal(const MatchSettings& settings, const Lexicon& words) {
  return words.under(settings.accentsCount ? Accents::Count : Accents::Ignored);
}

}  // namespace unsolved
