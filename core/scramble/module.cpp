#include "core/scramble/module.h"

#include <algorithm>
#include <utility>

#include "core/base/contains.h"
#include "core/game/checks.h"
#include "core/game/drawing.h"
#include "core/game/points.h"
#include "core/scramble/judge.h"
#include "core/text/words.h"
#include "core/words/keys.h"

namespace unsolved::scramble {
namespace {

/// `le chevla` counts as two words only because it is not on the list, so the count may not be what needs mending.
bool mayBeMisspelt(std::string_view typed, std::size_t wordsWanted, const WordList& list) {
  if (!list.hasPhrases()) return false;
  const Result<Characters> characters = list.alphabet().readChecked(typed, maxAnswerCharacters);
  return characters && splitWords(*characters).size() > wordsWanted;
}

/// In a test, a level that moved would tell the player how the last answers went.
bool adapts(const Settings& settings) { return settings.strikeOuts && !settings.isTest; }

/// How many words the puzzle after `last` has.
std::size_t wordsToDraw(const Round& last, const Context& context, const Deck& deck, Random& random) {
  const Settings& settings = context.settings;
  const auto dealt = static_cast<std::size_t>(context.roundsDealt);
  const auto cycle = static_cast<std::size_t>(settings.likeTurns ? std::max(1, settings.teams) : 1);
  std::size_t most = settings.style == Style::OneWord ? 1 : maxWordsInPuzzle;
  if (settings.opensGently) most = std::min(most, dealt + 1);
  if (dealt % cycle != 0) return std::clamp<std::size_t>(last.challenge.hand.size(), 1, most);
  return 1 + random.below(std::min(most, cardsLeft(deck, context.list.size()) / cycle));
}

bool isTile(const std::string& text, const Alphabet& alphabet) {
  const Character* character = alphabet.one(text);
  return character != nullptr && character->isTile();
}

/// Whether the tiles are the letters of the hand, whose words are on the list.
bool areTilesSound(const Challenge& challenge, const WordList& list) {
  const Alphabet& alphabet = list.alphabet();
  const auto& [tiles, hand] = challenge;
  Spelling letters;
  for (const Card& card : hand) letters += alphabet.spell(list.at(card.word).text);
  return letters.size() == tiles.size() &&
         std::ranges::all_of(tiles, [&](const auto& tile) { return tile == struckOut || isTile(tile, alphabet); }) &&
         fits(letters, tiles.size(), visibleLetters(tiles, alphabet));
}

}  // namespace

void Module::begin(Round& round, const Context& context) { round.level.value = context.settings.startLevel; }

Dealt Module::deal(Round& round, const Context& context, Deck& deck, Chance& chance) {
  const WordList& list = context.list;
  const Style style = context.settings.style;
  Random& random = chance();
  const std::size_t words = wordsToDraw(round, context, deck, random);
  if (!context.settings.strikeOuts) round = {};
  int earned = std::min(round.level.value, mostStrikeOuts(list, Style::Classic));
  if (style != round.style) earned += std::exchange(round.levelsOwed, 0);
  const int level = std::min(earned, mostStrikeOuts(list, style));
  const bool isCappedByStyle = context.settings.defersStyle && style == Style::OneWord;

  round = {.challenge = makeChallengeOf(words, list, deck, style, level, random),
           .level = {.value = level, .run = round.level.run},
           .style = style,
           .levelsOwed = isCappedByStyle ? round.levelsOwed + earned - level : 0};
  Dealt dealt{.level = level};
  if (level > 0) dealt.keys = makeKeys(list, wordsOf(round.challenge.hand), KeyUnit::Tile, chance());
  return dealt;
}

Played Module::play(Round& round, const Context& context, Move move, std::string_view text, Chance& chance) {
  const WordList& list = context.list;
  if (move == Move::Shuffle) {
    round.challenge = reshuffle(std::move(round.challenge), list, chance());
    return {.outcome = Outcome::Done};
  }
  if (move != Move::Answer && move != Move::Skip) return {};

  const Level level = round.level;
  auto [after, outcome] = move == Move::Answer ? answer(std::move(round), text, list) : skip(std::move(round), list);
  round = std::move(after);
  const std::size_t words = round.challenge.hand.size();
  if (round.status == Status::Playing) {
    const bool isSuspect = outcome == Outcome::WrongCount && mayBeMisspelt(text, words, list);
    if (!isSuspect || !context.settings.isTest) return {.outcome = outcome, .mayBeMisspelt = isSuspect};
    // To ask again would tell the player that the spelling was wrong, and give a second try.
    round = skip(std::move(round), list).state;
    outcome = Outcome::Wrong;
  }
  if (!adapts(context.settings)) round.level = level;
  return {.outcome = outcome,
          .points = outcome == Outcome::Right ? pointsPerWord * static_cast<int>(words) : 0,
          .missed = round.missed,
          .typed = std::string(move == Move::Answer ? text : ""),
          .level = round.level.value};
}

Status Module::status(const Round& round) { return round.status; }

Hand Module::hand(const Round& round, const Card& /*card*/) { return round.challenge.hand; }

void Module::show(const Round& round, const Context& context, LetterCase letterCase, View& view) {
  using enum TileView::Kind;
  const WordList& list = context.list;
  const Alphabet& alphabet = list.alphabet();
  for (const std::string& tile : round.challenge.tiles) {
    view.tiles.push_back(tile == struckOut ? struckTile() : tileView(*alphabet.one(tile), Letter, letterCase));
  }
  for (const std::string& key : context.keys) {
    view.keys.push_back({.letter = inCase(*alphabet.one(key), letterCase), .state = KeyView::State::Unused});
  }
  for (const WordIndex word : round.solution) {
    const bool isRight = !contains(round.missed, word);
    view.answer.push_back(wordView(list, word, isRight));
    for (const Character* character : alphabet.read(list.at(word).text + ' ')) {
      view.answerTiles.push_back(shownTile(*character, isRight ? Letter : Missed, letterCase));
    }
  }
  if (!adapts(context.settings)) return;
  view.level = round.level;
  view.highestLevel = mostStrikeOuts(list, round.style);
}

bool Module::adjust(Round& round, const Context& context) {
  return round.style != context.settings.style && !context.settings.defersStyle;
}

void Module::archive(Round& round, Card& /*card*/, Archive& archive) {
  archive(round.challenge.tiles, round.challenge.hand, round.level.value, round.level.run, round.level.change,
          round.style, round.status);
  archive.words(round.solution);
  archive.words(round.missed);
  if (archive.version() > 1) archive(round.levelsOwed);
  archive.require(isBetween(round.levelsOwed, 0, INT32_MAX / 2) && round.level.value >= 0 &&
                  isBetween(round.level.run, 1 - runToMove, runToMove - 1));
}

void Module::refit(Round& round, const Context& context) {
  round.level.value = std::min(round.level.value, mostStrikeOuts(context.list, round.style));
  round.levelsOwed = std::min(round.levelsOwed, mostStrikeOuts(context.list, Style::Classic));
}

std::vector<std::string> Module::mend(Round& round, const Context& context, Chance& chance) {
  const WordList& list = context.list;
  auto& [tiles, hand] = round.challenge;
  if (!areTilesSound(round.challenge, list)) {
    tiles = shuffledTiles(list, hand, static_cast<int>(std::ranges::count(tiles, struckOut)), chance());
  }
  if (context.keys.empty()) return {};
  return makeKeys(list, wordsOf(hand), KeyUnit::Tile, chance());
}

bool Module::check(const Round& round, const Context& context) {
  const WordList& list = context.list;
  const Alphabet& alphabet = list.alphabet();
  const Hand& hand = round.challenge.hand;
  const bool isInRange = round.style <= Style::OneWord && round.status <= Status::Lost &&
                         round.level.change <= LevelChange::Down && !hand.empty() && hand.size() <= maxWordsInPuzzle &&
                         isBetween(round.level.value, 0, mostStrikeOuts(list, round.style)) &&
                         isBetween(round.level.run, 1 - runToMove, runToMove - 1);
  const bool isAnswerKept = round.status == Status::Playing ? round.solution.empty() && round.missed.empty()
                                                            : round.solution.size() == hand.size();
  if (!isInRange || !isAnswerKept || !areListed(wordsOf(hand), list) || !areListed(round.solution, list)) return false;

  for (const Card& card : hand) {
    if (std::ranges::count(hand, card.word, &Card::word) > 1) return false;
  }
  return areTilesSound(round.challenge, list) &&
         std::ranges::all_of(context.keys, [&](const auto& key) { return isTile(key, alphabet); });
}

}  // namespace unsolved::scramble
