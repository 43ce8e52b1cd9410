// Saving a match, and going on from a save.
#include <utility>

#include "core/game/checks.h"
#include "core/session/consistency.h"
#include "core/session/match.h"
#include "core/session/mend.h"
#include "core/session/record.h"
#include "core/session/session_archive.h"

namespace unsolved {
namespace {

/// Makes a session that has been read fit the list as it now is. False if it is damaged.
bool refit(Session& session, const Lexicon& words, const MatchSettings& settings) {
  const bool isOfThisMatch = session.settings.game == settings.game && session.settings.teams == settings.teams;
  if (!isOfThisMatch || !isPassConsistent(session, words.list())) return false;
  const bool isRoundSound = fitRound(session, words.under(session.accents));
  recount(session, words.list());  // Dealing compares its level with the tally's best.
  if (isRoundSound) return true;
  Referee(session, listToDeal(settings, words)).replaceRound();
  recount(session, words.list());
  return true;
}

void archiveMatch(Archive& archive, Match& match, const Lexicon& words) {
  MatchSettings& settings = match.settings;
  archiveHeader(archive, SaveKind::Match);
  archive(settings.game, settings.source, settings.teams, settings.wrongGuesses, settings.hints, settings.style,
          settings.startLevel, settings.clues, settings.showList, settings.accentsCount, settings.letterCase,
          settings.cluesAreHelp);
  archive(settings.setSize, settings.wordLimit, settings.isTest, settings.strikeOuts, settings.prompt,
          settings.hasVoice, settings.spellAccentsCount, settings.today, settings.opensGently);
  const auto archiveAttemptNumber = [&](int& number) {
    archive(number);
    archive.require(isBetween(number, 1, highestCount));
  };
  archiveAttemptNumber(match.attemptNumber);

  const auto archivePass = [&](Session& session) {
    archiveSession(archive, session);
    if (archive.isReading()) archive.require(archive.isSound() && refit(session, words, settings));
  };
  const auto archivePasses = [&](Session& session, std::optional<Session>& parked) {
    archivePass(session);
    bool isParked = parked.has_value();
    archive(isParked);
    if (!isParked) return;
    Session& pass = parked ? *parked : parked.emplace();
    archivePass(pass);
    archive.require(pass.isFinished);
  };
  archivePasses(match.session, match.parked);
  const auto archiveStep = [&](UndoStep& step) {
    archivePasses(step.session, step.parked);
    archive(step.isWhole, step.recordLength);
    archiveAttemptNumber(step.attemptNumber);
  };
  archive.items(match.undo, archiveStep, maxUndos);
}

/// Version 1 did not note its rule for accents, which may have been changed since, so both are tried.
Result<Session> loadVersion1(std::string_view text, const Lexicon& words, const MatchSettings& settings) {
  const WordList& list = listToDeal(settings, words);
  Result<Session> session = readSession(text, list);
  if (!session || !isPassConsistent(*session, list)) return Error::BadSave;
  if (session->settings.game != settings.game || session->settings.teams != settings.teams) return Error::BadSettings;
  const Accents other = settings.accentsCount ? Accents::Ignored : Accents::Count;
  if (!isConsistent(*session, list) && isConsistent(*session, words.under(other))) session->accents = other;
  session->settings.defersStyle = true;
  if (!refit(*session, words, settings)) return Error::BadSave;
  return session;
}

}  // namespace

std::string save(const Match& match, const Lexicon& words) {
  Archive archive(words.list());
  archiveMatch(archive, const_cast<Match&>(match), words);  // NOLINT(*-const-cast): writing changes nothing.
  return archive.takeWritten();
}

Result<Match> resumeMatch(std::string_view saved, const Lexicon& words, const std::optional<MatchSettings>& settings) {
  if (words.list().size() == 0) return Error::EmptyList;
  Archive archive(words.list(), saved);
  Match match;
  archiveMatch(archive, match, words);
  if (!archive.hasReadAll() || !adjust(match, words, MatchSettings(match.settings))) return Error::BadSave;
  if (settings && !adjust(match, words, *settings)) return Error::BadSettings;
  return match;
}

Result<Match> resumeVersion1(std::string_view state, const std::vector<std::string>& earlier, const Lexicon& words,
                             const MatchSettings& settings) {
  Result<Session> session = loadVersion1(state, words, settings);
  if (!session) return session.error();
  Match match{.settings = settings, .session = std::move(*session)};
  if (!adjust(match, words, settings)) return Error::BadSettings;

  // A damaged earlier state is left out: it is no reason to lose the game in play.
  for (std::size_t place = earlier.size() - std::min(earlier.size(), maxUndos); place < earlier.size(); ++place) {
    Result<Session> before = loadVersion1(earlier.at(place), words, settings);
    if (!before) continue;
    if (settings.teams > 0) {
      match.undo.push_back({.session = std::move(*before)});
    } else if (before->isFinished && match.session.deck.position == words.list().size()) {
      match.parked = std::move(*before);
      match.session.isPractice = true;
      recount(match.session, words.list());
    }
  }
  return match;
}

}  // namespace unsolved
