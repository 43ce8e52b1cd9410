#include "core/session/session_archive.h"

#include <algorithm>
#include <utility>

#include "core/session/games.h"
#include "core/session/record.h"
#include "core/words/drawn.h"

namespace unsolved {
namespace {

/// Version 1 kept counts but no record of attempts, so its counts go into Session::carried.
void readVersion1Pass(Archive& archive, Session& session) {
  Deck& deck = session.deck;
  Tally& carried = session.carried;
  int words = 0;
  archive(deck.seed, deck.position, deck.isEndless, deck.queue, words, carried.right);
  archive.words(carried.missed);
  archive(carried.hints, carried.bestLevel);
  carried.misses = static_cast<int>(carried.missed.size());

  const WordList& list = archive.list();
  const bool isWholeList = std::cmp_equal(words, list.size()) && !session.settings.endless;
  session.isPractice = !deck.isEndless && deck.position == list.size() && !isWholeList;
  session.accents = list.accents();
}

void archiveRecord(Archive& archive, Session& session) {
  archive.items(session.record, [&](Attempt& attempt) {
    archive(attempt.word, attempt.tryNumber, attempt.isRight, attempt.typed, attempt.hints, attempt.level,
            attempt.sawList, attempt.prompt, attempt.day);
  });
  Tally& carried = session.carried;
  std::vector<std::string> missed = textsOf(archive.list(), carried.missed);
  for (const std::string& word : carried.missedUnlisted) missed.push_back(word);
  archive(carried.right, carried.misses, carried.hints, carried.bestLevel, missed, session.roundHints);
  if (!archive.isReading()) return;
  for (const std::string& word : missed) addMissed(carried, archive.list(), word);
}

/// The deck's place is saved as the words that have been drawn. Whatever else the list has by then is still to come.
void archiveDeck(Archive& archive, Session& session) {
  const WordList& list = archive.list();
  Deck& deck = session.deck;
  std::vector<WordIndex> drawn;
  if (!session.isPractice) drawn = drawnWords(deck, list.size());
  archive(deck.seed, deck.isEndless, deck.queue);
  archive.words(drawn);
  if (!archive.isReading()) return;

  std::erase_if(deck.queue, [](const Card& card) { return card.word == unlistedWord; });
  if (session.isPractice) {
    deck.position = static_cast<std::uint32_t>(list.size());
    return;
  }
  if (!deck.isEndless) {
    // A word that was played, taken off the list and put back is no longer among the drawn ones.
    for (const Attempt& attempt : session.record) drawn.push_back(list.indexOf(attempt.word));
    for (const WordIndex word : session.carried.missed) drawn.push_back(word);
  }
  setDrawn(deck, list.size(), drawn);
}

}  // namespace

void archiveHeader(Archive& archive, SaveKind kind) {
  archive.versionField();
  SaveKind saved = archive.isReading() ? SaveKind::Session : kind;
  if (archive.version() > 1) archive(saved);
  archive.require(saved == kind);
}

void archiveSession(Archive& archive, Session& session) {
  Settings& settings = session.settings;
  archive(settings.game, settings.wrongGuesses, settings.hints, settings.style, settings.startLevel, settings.endless,
          settings.retry, settings.teams, session.seed, session.round, session.isFinished, session.keys);
  if (archive.version() == 1) {
    readVersion1Pass(archive, session);
  } else {
    archive(settings.defersStyle, session.accents, session.isPractice, session.hasRound);
    archive(settings.setSize, settings.wordLimit, settings.isTest, settings.strikeOuts, settings.prompt,
            settings.hasVoice, settings.spellAccentsCount, settings.today, settings.opensGently, settings.likeTurns);
    archive(session.sawList, session.askedForClue, session.roundDay, session.isFirstSet, session.setStart);
    archiveRecord(archive, session);
    archiveDeck(archive, session);
  }
  archive(session.teams.scores, session.teams.turn);
  withGame(session, [&](auto game, auto& round) { game.archive(round, session.card, archive); });
}

}  // namespace unsolved
