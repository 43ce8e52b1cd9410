#include "core/spell/module.h"

#include <algorithm>
#include <utility>

#include "core/game/drawing.h"
#include "core/game/points.h"
#include "core/spell/correction.h"
#include "core/spell/judge.h"
#include "core/spell/keys.h"
#include "core/spell/prompt.h"
#include "core/words/gap.h"

namespace unsolved::spell {
namespace {

const Entry& entryOf(const Context& context) { return context.list.at(context.card.word); }

/// The entry that makes `typed` a right answer, or unlistedWord.
WordIndex wordSpelt(std::string_view typed, Prompt prompt, const Context& context) {
  const Entry& entry = entryOf(context);
  if (spells(typed, entry.text, context.list.alphabet())) return context.card.word;
  const bool hasOnlyClue = prompt == Prompt::Clue && entry.sentence.empty();
  return hasOnlyClue ? synonymSpelt(typed, context.card.word, context.list) : unlistedWord;
}

bool canCover(const Round& round) {
  return round.status == Status::Playing && round.prompt == Prompt::Look && !round.isCovered;
}

std::vector<TileView> tilesOf(std::string_view word, const Alphabet& alphabet, LetterCase letterCase) {
  std::vector<TileView> tiles;
  for (const Character* character : alphabet.read(word)) {
    tiles.push_back(shownTile(*character, TileView::Kind::Letter, letterCase));
  }
  return tiles;
}

/// The tile that stands for a column when a line is laid out. A layout drops spaces, so a marked one is a Sign.
TileView tileOf(const CorrectionColumn& column, const Alphabet& alphabet, LetterCase letterCase) {
  if (column.right.empty()) return struckTile();
  TileView tile = shownTile(*alphabet.read(column.right).front(), TileView::Kind::Letter, letterCase);
  if (tile.kind == TileView::Kind::Space && column.mistake != Mistake::None) tile.kind = TileView::Kind::Sign;
  return tile;
}

std::string textInCase(std::string_view text, const Alphabet& alphabet, LetterCase letterCase) {
  std::string cased;
  for (const Character* character : alphabet.read(text)) cased += inCase(*character, letterCase);
  return cased;
}

void showCorrection(const Round& round, const Context& context, LetterCase letterCase, View& view) {
  const Alphabet& alphabet = context.list.alphabet();
  Correction correction = correct(round.typed, entryOf(context).text, alphabet);
  for (CorrectionColumn& column : correction.columns) {
    view.answerTiles.push_back(tileOf(column, alphabet, letterCase));
    column.right = view.answerTiles.back().text;
    column.typed = textInCase(column.typed, alphabet, letterCase);
  }
  view.correction = std::move(correction.columns);
  view.mistake = correction.mistake;
}

void showAnswer(const Round& round, const Context& context, LetterCase letterCase, View& view) {
  const WordList& list = context.list;
  const bool isRight = round.status == Status::Won;
  const WordIndex spelt = isRight ? wordSpelt(round.typed, round.prompt, context) : unlistedWord;
  const WordIndex word = spelt == unlistedWord ? context.card.word : spelt;
  view.answer.push_back(wordView(list, word, isRight));
  view.tiles = tilesOf(list.at(word).text, list.alphabet(), letterCase);
  view.sentence = list.at(word).sentence;
  view.mustCopy = round.mustCopy;
  if (!isRight && !round.typed.empty()) showCorrection(round, context, letterCase, view);
}

}  // namespace

// Nothing lasts from one round of Spell to the next.
void Module::begin(Round& /*round*/, const Context& /*context*/) {}
void Module::refit(Round& /*round*/, const Context& /*context*/) {}

Dealt Module::deal(Round& round, const Context& context, Deck& deck, Chance& chance) {
  const WordList& list = context.list;
  const Card card = unsolved::deal(deck, list.size(), 1).front();
  round = {.prompt = promptFor(list.at(card.word), context.settings, list.alphabet())};
  return {.card = card, .keys = keysFor(list, card.word, chance())};
}

Played Module::play(Round& round, const Context& context, Move move, std::string_view text, Chance& /*chance*/) {
  if (move == Move::Cover && canCover(round)) {
    round.isCovered = true;
    return {.outcome = Outcome::Done};
  }
  if (move != Move::Answer && move != Move::Skip) return {};
  if (move == Move::Answer && !isAnswer(text, context.list.alphabet())) return {.outcome = Outcome::WrongCount};

  round.typed = move == Move::Answer ? text : "";
  if (move == Move::Answer && wordSpelt(text, round.prompt, context) != unlistedWord) {
    round.status = Status::Won;
    return {.outcome = Outcome::Right, .points = pointsPerWord, .typed = round.typed, .prompt = round.prompt};
  }
  round.status = Status::Lost;
  round.mustCopy = context.settings.teams == 0 && !context.settings.isTest;
  return {.outcome = Outcome::Wrong, .missed = {context.card.word}, .typed = round.typed, .prompt = round.prompt};
}

Outcome Module::afterRound(Round& round, const Context& context, Move move, std::string_view text) {
  if (move != Move::Answer || !round.mustCopy) return Outcome::NotNow;
  const Alphabet& alphabet = context.list.alphabet();
  if (!isAnswer(text, alphabet)) return Outcome::WrongCount;
  if (!spells(text, entryOf(context).text, alphabet)) return Outcome::Miscopied;
  round.mustCopy = false;
  return Outcome::Done;
}

Status Module::status(const Round& round) { return round.status; }

Hand Module::hand(const Round& /*round*/, const Card& card) { return {card}; }

void Module::show(const Round& round, const Context& context, LetterCase letterCase, View& view) {
  const Alphabet& alphabet = context.list.alphabet();
  const Entry& entry = entryOf(context);
  view.prompt = round.prompt;
  view.lacksVoice = mustTellOfNoVoice(round.prompt, context.settings);
  view.canCover = canCover(round);
  for (const std::string& key : context.keys) {
    // σ and ς share a capital.
    const std::string& letter = inCase(*alphabet.one(key), letterCase);
    if (!view.keys.empty() && view.keys.back().letter == letter) continue;
    view.keys.push_back({.letter = letter, .state = KeyView::State::Unused});
  }
  if (round.status != Status::Playing) {
    showAnswer(round, context, letterCase, view);
  } else if (view.canCover) {
    view.tiles = tilesOf(entry.text, alphabet, letterCase);
  } else if (round.prompt == Prompt::Clue) {
    view.sentence = withGap(entry.sentence, entry.text, alphabet);
  }
}

bool Module::adjust(Round& round, const Context& context) {
  // A word that has been shown cannot be unseen, so its attempt must still say Look.
  if (round.prompt != Prompt::Look) {
    round.prompt = promptFor(entryOf(context), context.settings, context.list.alphabet());
  }
  return false;
}

void Module::archive(Round& round, Card& card, Archive& archive) {
  archive(card, round.prompt, round.isCovered, round.status, round.typed, round.mustCopy);
}

std::vector<std::string> Module::mend(Round& /*round*/, const Context& context, Chance& chance) {
  return keysFor(context.list, context.card.word, chance());
}

bool Module::check(const Round& round, const Context& context) {
  const WordList& list = context.list;
  const bool isInRange = round.prompt >= Prompt::Hear && round.prompt <= Prompt::Look && round.status <= Status::Lost;
  const bool isTypedSound = round.typed.empty()
                                ? round.status != Status::Won
                                : round.status != Status::Playing && isAnswer(round.typed, list.alphabet());
  return isInRange && isTypedSound && (!round.mustCopy || round.status == Status::Lost) &&
         context.card.word < list.size() &&
         std::ranges::all_of(context.keys, [&](const auto& key) { return list.alphabet().one(key) != nullptr; });
}

}  // namespace unsolved::spell
