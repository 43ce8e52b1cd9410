#include "core/session/place.h"

#include <algorithm>
#include <utility>

#include "core/game/checks.h"
#include "core/session/record.h"
#include "core/session/session_archive.h"
#include "core/words/drawn.h"

namespace unsolved {
namespace {

/// A word's mark is the character for six bits: a Prompt in the lowest two, then its help, then its Fate.
constexpr std::string_view marks = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr char untried = '~';
constexpr unsigned promptBits = 3;
constexpr unsigned hintBit = 4;
constexpr unsigned listBit = 8;
constexpr unsigned fateShift = 4;

enum class Fate : std::uint8_t { Right, Missed, MissedThenRight, MissedTwice };

struct Place {
  int attemptNumber = 1;
  Seed order = 0;
  int level = 0;
  Day day = 0;
  int wordsBeforeSet = 0;
  bool isFinished = false;
  std::string words{};
};

void archivePlace(Archive& archive, Place& place) {
  archiveHeader(archive, SaveKind::Place);
  archive(place.attemptNumber, place.order, place.level, place.day, place.wordsBeforeSet, place.isFinished,
          place.words);
}

/// The checksum also covers the list and the game. Spaces become dots, because an LMS might trim them.
std::string textOf(Place place, const WordList& list, Game game) {
  Archive archive(list);
  archivePlace(archive, place);
  std::string text = archive.takeWritten();
  Hash hash;
  hash.add(text);
  hash.add(list.fingerprint());
  hash.add(static_cast<std::uint32_t>(game));
  constexpr int checkCharacters = 6;
  std::uint64_t check = hash.value();
  for (int count = 0; count < checkCharacters; ++count, check /= marks.size()) text += marks.at(check % marks.size());
  std::ranges::replace(text, ' ', '.');
  return text;
}

/// `mark` is the word's mark before this attempt.
char markAfter(char mark, const Attempt& attempt) {
  const auto bitsOf = [](Fate fate) { return static_cast<unsigned>(fate) << fateShift; };
  if (attempt.tryNumber == 1) {
    return marks.at(bitsOf(attempt.isRight ? Fate::Right : Fate::Missed) | (attempt.sawList ? listBit : 0) |
                    (attempt.hints > 0 ? hintBit : 0) | static_cast<unsigned>(attempt.prompt));
  }
  if (mark == untried) return mark;
  return marks.at((marks.find(mark) % (1U << fateShift)) |
                  bitsOf(attempt.isRight ? Fate::MissedThenRight : Fate::MissedTwice));
}

std::string marksOf(const Session& pass, const WordList& list) {
  std::string byWord(list.size(), untried);
  for (const Attempt& attempt : pass.record) {
    const WordIndex word = list.indexOf(attempt.word);
    if (word != unlistedWord) byWord.at(word) = markAfter(byWord.at(word), attempt);
  }
  std::string inOrder;
  for (std::uint32_t position = 0; position < std::min(list.size(), maxWordsInPlace); ++position) {
    inOrder += byWord.at(shuffledAt(pass.deck.seed, position, list.size()));
  }
  inOrder.resize(inOrder.find_last_not_of(untried) + 1);
  return inOrder;
}

/// Puts back the attempts that a mark stands for, and the second try that it may be owed.
void replay(Session& session, const WordList& list, WordIndex word, std::size_t bits, const Place& place) {
  const auto fate = static_cast<Fate>(bits >> fateShift);
  Attempt attempt{.word = list.at(word).text,
                  .isRight = fate == Fate::Right,
                  .hints = (bits & hintBit) != 0 ? 1 : 0,
                  .level = place.level,
                  .sawList = (bits & listBit) != 0,
                  .prompt = static_cast<Prompt>(bits & promptBits),
                  .day = place.day};
  session.record.push_back(attempt);
  if (fate == Fate::Missed && session.settings.retry && !session.settings.isTest) retryLater(session.deck, word);
  if (fate <= Fate::Missed) return;
  attempt.tryNumber = 2;
  attempt.isRight = fate == Fate::MissedThenRight;
  attempt.hints = 0;
  attempt.sawList = false;
  session.record.push_back(attempt);
}

bool isSound(const Place& place, const WordList& list) {
  const auto isMark = [](char mark) { return mark == untried || marks.find(mark) != std::string_view::npos; };
  return isBetween(place.attemptNumber, 1, highestCount) && isBetween(place.level, 0, highestCount) &&
         place.words.size() <= list.size() && std::ranges::all_of(place.words, isMark);
}

}  // namespace

std::string placeOf(const Match& match, const Lexicon& words) {
  const Session& pass = passOf(match);
  Place place{.attemptNumber = match.attemptNumber, .order = pass.deck.seed, .isFinished = pass.isFinished};
  place.level = pass.record.empty() ? pass.tally.bestLevel : pass.record.back().level;
  if (!pass.record.empty()) place.day = pass.record.back().day;
  for (std::size_t at = 0; at < pass.setStart; ++at) place.wordsBeforeSet += pass.record.at(at).tryNumber == 1 ? 1 : 0;
  if (!pass.deck.isEndless) place.words = marksOf(pass, words.list());
  return textOf(std::move(place), words.list(), match.settings.game);
}

Result<Match> resumePlace(std::string_view text, const Lexicon& words, const MatchSettings& settings, Seed seed) {
  if (text.size() > maxPlaceCharacters) return Error::BadSave;
  const WordList& list = listToDeal(settings, words);
  std::string spaced(text);
  std::ranges::replace(spaced, '.', ' ');
  Archive archive(list, spaced);
  Place place;
  archivePlace(archive, place);
  if (!archive.isSound() || !isSound(place, list) || textOf(place, list, settings.game) != text) return Error::BadSave;

  MatchSettings atLevel = settings;
  atLevel.startLevel = place.level;
  Result<Match> match = startMatch(words, atLevel, seed);
  if (!match) return match;
  match->settings = settings;
  match->attemptNumber = place.attemptNumber;
  Session& session = match->session;
  session.deck = {.seed = place.order, .isEndless = session.deck.isEndless};
  session.hasRound = false;

  std::vector<WordIndex> tried;
  for (std::uint32_t position = 0; position < place.words.size(); ++position) {
    if (place.words.at(position) == untried) continue;
    tried.push_back(shuffledAt(place.order, position, list.size()));
    replay(session, list, tried.back(), marks.find(place.words.at(position)), place);
    if (std::ssize(tried) != place.wordsBeforeSet || session.deck.isEndless) continue;
    session.isFirstSet = false;
    session.setStart = static_cast<std::uint32_t>(session.record.size());
  }
  setDrawn(session.deck, list.size(), tried);
  session.round = static_cast<int>(session.record.size());
  recount(session, list);
  Referee(session, list).replaceRound();
  session.isFinished = session.isFinished || place.isFinished;
  return match;
}

}  // namespace unsolved
