// What a match shows and says: the session's view, less what its settings keep back.
#include <algorithm>

#include "core/game/drawing.h"
#include "core/session/match.h"
#include "core/session/record.h"
#include "core/session/sets.h"

namespace unsolved {
namespace {

/// Hides a puzzle's clue until it is asked for. Spell's clue stays, since it may be all that names the word.
void keepClueBack(MatchView& view, const Match& match) {
  const bool isPuzzleInPlay = view.status == Status::Playing && view.prompt == Prompt::None && !view.isFinished;
  if (!match.settings.cluesAreHelp || !isPuzzleInPlay || match.session.askedForClue) return;
  view.canShowClue =
      !view.isTest && !std::ranges::all_of(view.clues, [](const std::string& clue) { return clue.empty(); });
  view.clues.clear();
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

}  // namespace unsolved
