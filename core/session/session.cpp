#include "core/session/session.h"

#include <algorithm>
#include <utility>

#include "core/base/contains.h"
#include "core/words/keys.h"

namespace unsolved {
namespace {

/// Makes moves on a session in place. play() lends it a copy.
class Referee {
 public:
  Referee(Session& session, const WordList& list) : session_(&session), list_(&list), random_(session.seed) {}

  Outcome apply(Move move, std::string_view text) {
    Session& session = *session_;
    if (session.isFinished) return fromSummary(move);
    if (move == Move::Quit) return finish();
    if (status(session) != Status::Playing) return move == Move::Next ? next() : Outcome::NotNow;
    if (move == Move::Pass && !session.teams.scores.empty()) {
      endTurn(session.teams, 0);
      return Outcome::Done;
    }
    return session.settings.game == Game::Hangman ? inHangman(move, text) : inScramble(move, text);
  }

  /// Starts on the whole list, or on `only` these words.
  void beginPass(const std::vector<WordIndex>& only = {}) {
    Session& session = *session_;
    session.deck = {.seed = chance()(), .isEndless = session.settings.endless && only.empty()};
    if (!only.empty()) {
      session.deck.position = static_cast<std::uint32_t>(list_->size());
      for (const WordIndex word : only) session.deck.queue.push_back({.word = word});
      std::shuffle(session.deck.queue.begin(), session.deck.queue.end(), chance());
    }
    session.tally = {.words = static_cast<int>(cardsLeft(session.deck, list_->size()))};
    session.teams = {.scores = std::vector<int>(static_cast<std::size_t>(session.settings.teams))};
    session.isFinished = false;
    session.round = 0;
    dealRound();
  }

  void dealRound() {
    Session& session = *session_;
    const Settings& settings = session.settings;
    countOn(session.round);
    if (settings.game == Game::Hangman) {
      session.card = deal(session.deck, list_->size(), 1).front();
      session.hangman = *hangman::start(list_->at(session.card.word).text, list_->alphabet(), settings.wrongGuesses);
      session.keys = makeKeys(*list_, {session.card.word}, KeyUnit::Guess, chance());
      return;
    }
    const Level level{.value = std::min(session.scramble.level.value, mostStrikeOuts(*list_, settings.style)),
                      .run = session.scramble.level.run};
    session.scramble = {.challenge = makeChallenge(*list_, session.deck, settings.style, level.value, chance()),
                        .level = level,
                        .style = settings.style};
    session.tally.bestLevel = std::max(session.tally.bestLevel, level.value);
    session.keys.clear();
    if (level.value > 0) session.keys = makeKeys(*list_, wordsOf(handOf(session)), KeyUnit::Tile, chance());
  }

 private:
  /// The seed moves on only when it is used, so that a refused move leaves the session exactly as it was.
  Random& chance() {
    session_->seed = random_();
    return random_;
  }

  Turn<hangman::Round> hangmanTurn(hangman::Round round, Move move, std::string_view text) {
    if (move == Move::Guess) return hangman::guess(std::move(round), text, list_->alphabet());
    if (move == Move::Solve) return hangman::solve(std::move(round), text, list_->alphabet());
    return hangman::hint(std::move(round), list_->alphabet(), chance());
  }

  Outcome inHangman(Move move, std::string_view text) {
    Session& session = *session_;
    const Alphabet& alphabet = list_->alphabet();
    const bool mayHint = session.settings.hints && hangman::canHint(session.hangman);
    if (move != Move::Guess && move != Move::Solve && (move != Move::Hint || !mayHint)) return Outcome::NotNow;

    const auto countHidden = [&] {
      return session.teams.scores.empty() ? 0 : static_cast<int>(hiddenLetters(session.hangman, alphabet).size());
    };
    const int hiddenBefore = countHidden();
    auto [round, outcome] = hangmanTurn(std::move(session.hangman), move, text);
    session.hangman = std::move(round);
    if (outcome == Outcome::NotALetter || outcome == Outcome::Repeated) return outcome;

    const Status result = hangman::status(session.hangman);
    const int points = hiddenBefore - countHidden() + (result == Status::Won ? finishingBonus : 0);
    endTurn(session.teams, outcome == Outcome::Right ? points : 0);
    if (outcome == Outcome::Hinted) countOn(session.tally.hints);
    if (result != Status::Playing) mark(session.card, result == Status::Won);
    return outcome;
  }

  Outcome inScramble(Move move, std::string_view text) {
    Session& session = *session_;
    if (move == Move::Shuffle) {
      session.scramble.challenge = reshuffle(std::move(session.scramble.challenge), *list_, chance());
      return Outcome::Done;
    }
    if (move != Move::Answer && move != Move::Skip) return Outcome::NotNow;

    auto [round, outcome] = move == Move::Answer ? scramble::answer(std::move(session.scramble), text, *list_)
                                                 : scramble::skip(std::move(session.scramble), *list_);
    session.scramble = std::move(round);
    if (outcome == Outcome::QuitAsked) return finish();
    if (session.scramble.status == Status::Playing) return outcome;

    const Hand& hand = session.scramble.challenge.hand;
    for (const Card& card : hand) mark(card, !contains(session.scramble.missed, card.word));
    endTurn(session.teams, outcome == Outcome::Right ? pointsPerWord * static_cast<int>(hand.size()) : 0);
    session.tally.bestLevel = std::max(session.tally.bestLevel, session.scramble.level.value);
    return outcome;
  }

  void mark(const Card& card, bool isRight) {
    Session& session = *session_;
    if (card.isSecondTry) return;
    if (isRight) {
      countOn(session.tally.right);
      return;
    }
    if (!contains(session.tally.missed, card.word)) session.tally.missed.push_back(card.word);
    if (session.settings.retry) retryLater(session.deck, card.word);
  }

  Outcome next() {
    if (!hasMoreToPlay(*session_, *list_)) return finish();
    dealRound();
    return Outcome::Done;
  }

  Outcome finish() {
    session_->isFinished = true;
    return Outcome::Done;
  }

  Outcome fromSummary(Move move) {
    const std::vector<WordIndex> missed = session_->tally.missed;
    if (move == Move::Again) {
      beginPass();
    } else if (move == Move::Practise && !missed.empty()) {
      beginPass(missed);
    } else if (move == Move::Resume && hasMoreToPlay(*session_, *list_)) {
      session_->isFinished = false;
    } else {
      return Outcome::NotNow;
    }
    return Outcome::Done;
  }

  Session* session_;
  const WordList* list_;
  Random random_;
};

}  // namespace

bool isValid(const Settings& settings) {
  return settings.game <= Game::Scramble && settings.style <= Style::OneWord && settings.wrongGuesses >= 1 &&
         settings.wrongGuesses <= hangman::maxWrongGuesses && settings.startLevel >= 0 &&
         (settings.teams == 0 || (settings.teams >= minTeams && settings.teams <= maxTeams));
}

Result<Session> startSession(const WordList& list, const Settings& settings, Seed seed) {
  if (list.size() == 0) return Error::EmptyList;
  if (!isValid(settings)) return Error::BadSettings;
  Session session{.settings = settings, .seed = seed};
  if (settings.game == Game::Scramble) session.scramble.level.value = settings.startLevel;
  Referee(session, list).beginPass();
  return session;
}

Turn<Session> play(Session session, const WordList& list, Move move, std::string_view text) {
  const Outcome outcome = Referee(session, list).apply(move, text);
  return {std::move(session), outcome};
}

Result<Session> adjust(Session session, const WordList& list, const Settings& settings) {
  if (!isValid(settings)) return Error::BadSettings;
  if (settings.game != session.settings.game || settings.teams != session.settings.teams) return Error::BadSettings;
  session.settings.wrongGuesses = settings.wrongGuesses;
  session.settings.hints = settings.hints;
  session.settings.style = settings.style;
  if (session.isFinished || status(session) != Status::Playing) return session;

  if (session.settings.game == Game::Hangman) {
    hangman::Round& round = session.hangman;
    const bool hasBegun = !round.guesses.empty() || !round.wrongSolutions.empty();
    if (!hasBegun) round.wrongGuessesAllowed = round.wrongGuessesLeft = settings.wrongGuesses;
  } else if (session.scramble.style != settings.style) {
    // The same words straight away would let a player see a puzzle's parts one by one.
    for (Card card : handOf(session)) {
      card.wait = 1;
      session.deck.queue.push_back(card);
    }
    --session.round;
    Referee(session, list).dealRound();
  }
  return session;
}

Status status(const Session& session) {
  return session.settings.game == Game::Hangman ? hangman::status(session.hangman) : session.scramble.status;
}

bool hasMoreToPlay(const Session& session, const WordList& list) {
  return status(session) == Status::Playing || cardsLeft(session.deck, list.size()) > 0;
}

Hand handOf(const Session& session) {
  return session.settings.game == Game::Hangman ? Hand{session.card} : session.scramble.challenge.hand;
}

}  // namespace unsolved
