// A game as a front end holds it: a session, with undo, a pass parked during practice, and what may be shown.
// Every function takes the Lexicon that the match was started or resumed with.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/session/referee.h"
#include "core/session/view.h"
#include "core/words/lexicon.h"

namespace unsolved {

inline constexpr std::size_t maxUndos = 30;

/// Where the words come from.
enum class Source : std::uint8_t {
  List,
  Phrase,  ///< A secret phrase. It does not come back after a miss, since its answer has been shown.
  Typed,   ///< A few words typed on the spot. Play goes on until the player quits.
  Review,  ///< The words that are due, in one pass with no sets.
};

struct MatchSettings {
  Game game = Game::Hangman;
  Source source = Source::List;
  int teams = 0;  ///< None, or minTeams to maxTeams.
  int wrongGuesses = hangman::defaultWrongGuesses;
  bool hints = true;
  Style style = Style::Classic;
  int startLevel = 0;
  bool clues = true;  ///< Whether clues show during a round.
  bool showList = true;
  bool accentsCount = false;
  LetterCase letterCase = LetterCase::AsWritten;
  bool cluesAreHelp = false;  ///< Whether the clue to a puzzle shows only after Move::ShowClue.
  // The rest are as in Settings. The first three apply only to one player on a List, and a test has no sets.
  int setSize = 0;
  int wordLimit = 0;
  bool isTest = false;  ///< A change applies from the next attempt. Practice after a test is no test.
  bool strikeOuts = true;
  Prompt prompt = Prompt::Automatic;
  bool hasVoice = false;
  bool spellAccentsCount = true;
  Day today = 0;             ///< Set it before each move.
  bool opensGently = false;  ///< Only for one player on a List.

  bool operator==(const MatchSettings&) const = default;
};

/// A match as it was before a move.
struct UndoStep {
  Session session{};
  std::optional<Session> parked{};
  /// Most moves only add to the record. Their step holds neither the record nor `parked`, just the record's length.
  bool isWhole = true;
  std::uint32_t recordLength = 0;
  int attemptNumber = 1;
};

struct Match {
  MatchSettings settings{};
  Session session{};
  std::optional<Session> parked{};  ///< While missed words are practised, the pass that they were missed in.
  std::vector<UndoStep> undo{};     ///< Oldest first. Only teams can undo.
  int attemptNumber = 1;            ///< Up by one with each Again.
};

/// How a pass went.
struct Summary {
  int words = 0;  ///< In the whole pass. In an endless game, as many as were played.
  int right = 0;
  int missed = 0;
  int hints = 0;
  int bestLevel = 0;
  std::vector<WordView> missedWords;  ///< Empty unless the view isFinished.
};

/// Here `clues` holds only what may be shown now: the answer's once the round is over, and before that none if clues
/// are off. `canResume` and `wordsInNextSet` also tell of a parked pass.
struct MatchView : View {
  int wordCount = 0;  ///< The words in this round's puzzle.
  bool canUndo = false;
  bool canShowList = false;
  bool canShowClue = false;  ///< A clue is being kept back.
  bool offersList = false;   ///< Every tile is struck out and a word has no clue, so the list is the only help.
  bool canPractise = false;  ///< At the summary: a missed word is still on the list.
  bool isPractice = false;
  Summary summary;  ///< Of the whole pass that counts. In a test it holds only `words` until the view isFinished.
  int attemptNumber = 1;
  int score = 0;  ///< As scoreOf, but in a test zero until the view isFinished.
};

Result<Match> startMatch(const Lexicon& words, const MatchSettings& settings, Seed seed);

/// Plays in place. Practise parks the pass, and Resume or More goes back to it. Undo is for teams.
MoveResult play(Match& match, const Lexicon& words, Move move, std::string_view text = {});

/// A new style or rule for accents applies from the next round, and the source stays as it was. Returns false, and
/// changes nothing, if a setting is out of range or the game or the teams differ: that is Error::BadSettings.
[[nodiscard]] bool adjust(Match& match, const Lexicon& words, const MatchSettings& settings);

MatchView viewOf(const Match& match, const Lexicon& words);

/// Whether `move` is Resume or More, and leads on from the summary of the pass that counts.
bool leadsOn(Move move, const Match& match, const WordList& list);

/// Whether the settings and the kind of game let the player open the list.
bool canShowList(const Match& match);

/// The pass that counts for the teacher: during practice, the parked one.
inline const Session& passOf(const Match& match) { return match.parked ? *match.parked : match.session; }

/// First tries right, from 0 to 100, out of all the words of the pass that counts. Only a faultless pass gets 100.
int scoreOf(const Match& match);

/// The words of the round, to be spoken and not shown.
std::vector<std::string> wordsInPlay(const Match& match, const Lexicon& words);

/// What a Hear prompt says: the word, its sentence if it has one, and the word again.
std::vector<std::string> dictationOf(const Match& match, const Lexicon& words);

/// The list under the rule for accents that this round was dealt with.
const WordList& listInPlay(const Match& match, const Lexicon& words);

/// The list under the rule for accents that the next round will be dealt with.
const WordList& listToDeal(const MatchSettings& settings, const Lexicon& words);

std::string save(const Match& match, const Lexicon& words);

/// Goes on from a save, even if the list has been edited since or has another language. `settings`, if given, are
/// applied as by adjust. Fails with BadSave, BadSettings or EmptyList.
Result<Match> resumeMatch(std::string_view saved, const Lexicon& words,
                          const std::optional<MatchSettings>& settings = {});

/// Goes on from the session saves that version 1 of the page stored, which need the very same list. `earlier` holds
/// the teams' undo steps, or one player's parked pass.
Result<Match> resumeVersion1(std::string_view state, const std::vector<std::string>& earlier, const Lexicon& words,
                             const MatchSettings& settings);

}  // namespace unsolved
