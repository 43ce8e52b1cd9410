#include "core/session/match.h"

#include <algorithm>
#include <utility>

#include "core/game/drawing.h"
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

/// Whether Resume or More leads on from the summary of the pass that counts.
bool leadsOn(Move move, const Match& match, const WordList& list) {
  if (!match.session.isFinished) return false;
  if (move == Move::More) return wordsInNextSet(passOf(match), list) > 0;
  return move == Move::Resume && hasMoreToPlay(passOf(match), list);
}

bool canShowList(const Match& match) {
  // A projector would show the whole room the answer.
  return match.settings.showList && match.settings.teams == 0 && !match.session.settings.isTest;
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

/// A prompt is not a puzzle: without its clue the player may not know which word is meant.
void keepClueBack(MatchView& view, const Match& match) {
  const bool isPuzzleInPlay = view.status == Status::Playing && view.prompt == Prompt::None && !view.isFinished;
  if (!match.settings.cluesAreHelp || !isPuzzleInPlay || match.session.askedForClue) return;
  view.canShowClue =
      !view.isTest && !std::ranges::all_of(view.clues, [](const std::string& clue) { return clue.empty(); });
  view.clues.clear();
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

bool isAllStruck(const View& view) {
  const auto isStruck = [](const TileView& tile) { return tile.kind == TileView::Kind::Struck; };
  return view.status == Status::Playing && !view.tiles.empty() && std::ranges::all_of(view.tiles, isStruck);
}

/// A puzzle that shows no letter needs something to go on, whatever the settings: each word's clue, or else the list,
/// or where that may not be shown, the word's first letter.
void helpWithAllStruck(MatchView& view, const Match& match, const WordList& list) {
  view.clues = viewOf(match.session, list).clues;
  auto clue = view.clues.begin();
  for (const Card& card : handOf(match.session)) {
    if (clue->empty() && view.canShowList) view.offersList = true;
    if (clue->empty() && !view.canShowList)
      *clue = inCase(*list.tilesOf(card.word).front(), match.settings.letterCase) + "…";
    ++clue;
  }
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
  MoveResult result = makeMove(match, words, move, text);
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
  const Session& pass = passOf(match);
  MatchView view;
  static_cast<View&>(view) = viewOf(match.session, listInPlay(match, words), settings.letterCase);
  view.wordCount = static_cast<int>(view.clues.size());
  const bool showsClues = settings.clues || view.prompt == Prompt::Clue;
  if (view.status != Status::Playing || !showsClues) view.clues.clear();
  keepClueBack(view, match);
  for (const WordView& word : view.answer) view.clues.push_back(word.clue);
  view.canResume = view.canResume || leadsOn(Move::Resume, match, words.list());
  view.wordsInNextSet = view.isFinished ? wordsInNextSet(pass, words.list()) : 0;
  view.canUndo = !match.undo.empty();
  view.canShowList = canShowList(match);
  if (isAllStruck(view) && !view.canShowClue) helpWithAllStruck(view, match, listInPlay(match, words));
  view.canPractise = canPractise(match.session, words.list());
  view.isPractice = match.session.isPractice;
  view.attemptNumber = match.attemptNumber;
  view.summary.words = pass.tally.words;
  if (view.isTest && !view.isFinished) return view;

  view.summary = summaryOf(pass);
  view.score = scoreOf(match);
  if (view.isFinished) view.summary.missedWords = missedWordsOf(pass.tally, words.list());
  return view;
}

int scoreOf(const Match& match) {
  constexpr std::int64_t full = 100;
  const Summary summary = summaryOf(passOf(match));
  if (summary.right == 0) return 0;
  const std::int64_t rounded = ((full * summary.right) + (summary.words / 2)) / summary.words;
  return static_cast<int>(summary.right < summary.words ? std::min(rounded, full - 1) : full);
}

std::vector<std::string> wordsInPlay(const Match& match, const Lexicon& words) {
  return wordsInPlay(match.session, words.list());
}

std::vector<std::string> dictationOf(const Match& match, const Lexicon& words) {
  std::vector<std::string> phrases;
  for (const Card& card : handOf(match.session)) {
    const Entry& entry = words.list().at(card.word);
    phrases.push_back(entry.text);
    if (!entry.sentence.empty()) phrases.push_back(entry.sentence);
    phrases.push_back(entry.text);
  }
  return phrases;
}

const WordList& listInPlay(const Match& match, const Lexicon& words) { return words.under(match.session.accents); }

const WordList& listToDeal(const MatchSettings& settings, const Lexicon& words) {
  return words.under(accentsIn(settings.game, settings.accentsCount, settings.spellAccentsCount));
}

}  // namespace unsolved
