// A save is a row of numbers, each followed by a space. An array is its length and its items; a string is its length
// in bytes and then the bytes. `fields` lists the order once, for both directions.
#include "core/session/save.h"

#include <array>
#include <charconv>
#include <concepts>
#include <limits>
#include <type_traits>

#include "core/session/consistency.h"
#include "core/text/utf8.h"

namespace unsolved {
namespace {

constexpr std::uint32_t formatVersion = 1;

template <typename T, typename Plain>
concept MaybeConst = std::same_as<std::remove_const_t<T>, Plain>;

template <typename T>
concept Scalar = std::is_integral_v<T> || std::is_enum_v<T>;

void fields(auto& visit, MaybeConst<Card> auto& card) { visit(card.word, card.isSecondTry, card.wait); }

void fields(auto& visit, MaybeConst<Session> auto& session) {
  auto& settings = session.settings;
  visit(settings.game, settings.wrongGuesses, settings.hints, settings.style, settings.startLevel, settings.endless,
        settings.retry, settings.teams);
  visit(session.seed, session.round, session.isFinished, session.keys);
  visit(session.deck.seed, session.deck.position, session.deck.isEndless, session.deck.queue);
  visit(session.tally.words, session.tally.right, session.tally.missed, session.tally.hints, session.tally.bestLevel);
  visit(session.teams.scores, session.teams.turn);
  if (settings.game == Game::Hangman) {
    auto& round = session.hangman;
    visit(session.card, round.unsolved, round.guesses, round.wrongSolutions, round.wrongGuessesAllowed,
          round.wrongGuessesLeft);
  } else {
    auto& round = session.scramble;
    visit(round.challenge.tiles, round.challenge.hand, round.level.value, round.level.run, round.level.change,
          round.style, round.status, round.solution, round.missed);
  }
}

class Writer {
 public:
  void operator()(const auto&... values) { (write(values), ...); }
  std::string take() { return std::move(text_); }

 private:
  void writeNumber(std::int64_t number) {
    std::array<char, std::numeric_limits<std::int64_t>::digits10 + 2> digits{};
    text_.append(digits.data(), std::to_chars(digits.data(), std::to_address(digits.end()), number).ptr);
    text_ += ' ';
  }
  void write(Scalar auto value) { writeNumber(static_cast<std::int64_t>(value)); }
  void write(const Card& card) { fields(*this, card); }
  void write(const std::string& text) {
    write(text.size());
    text_ += text;
  }
  template <typename Item>
  void write(const std::vector<Item>& items) {
    write(items.size());
    for (const Item& item : items) write(item);
  }

  std::string text_;
};

/// After the first fault it reads only zeros, so the caller need check just once, at the end.
class Reader {
 public:
  explicit Reader(std::string_view text) : rest_(text) {}

  void operator()(auto&... values) { (read(values), ...); }
  [[nodiscard]] bool hasReadAll() const { return isSound_ && rest_.empty(); }

 private:
  std::int64_t readNumber(std::int64_t least, std::int64_t most) {
    std::int64_t number = 0;
    const std::string_view digits = rest_.substr(0, rest_.find(' '));
    const auto [end, fault] = std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), number);
    isSound_ = isSound_ && fault == std::errc{} && end == std::to_address(digits.end()) &&
               digits.size() < rest_.size() && number >= least && number <= most;
    if (!isSound_) return 0;
    rest_.remove_prefix(digits.size() + 1);
    return number;
  }

  /// No item is shorter than a byte.
  std::size_t readLength() {
    const auto length = static_cast<std::size_t>(readNumber(0, INT32_MAX));
    isSound_ = isSound_ && length <= rest_.size();
    return isSound_ ? length : 0;
  }

  template <Scalar T>
  void read(T& value) {
    if constexpr (std::is_enum_v<T>) {
      value = static_cast<T>(readNumber(0, UINT8_MAX));
    } else {
      value = static_cast<T>(readNumber(std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
    }
  }
  void read(Card& card) { fields(*this, card); }
  void read(std::string& text) {
    const std::size_t length = readLength();
    text = rest_.substr(0, length);
    rest_.remove_prefix(length);
    isSound_ = isSound_ && utf8::isValid(text);
  }
  template <typename Item>
  void read(std::vector<Item>& items) {
    for (std::size_t left = readLength(); left > 0 && isSound_; --left) read(items.emplace_back());
  }

  std::string_view rest_;
  bool isSound_ = true;
};

}  // namespace

std::string save(const Session& session, const WordList& list) {
  Writer writer;
  writer(formatVersion, list.fingerprint());
  fields(writer, session);
  return writer.take();
}

Result<Session> load(std::string_view text, const WordList& list) {
  if (text.size() > maxListBytes) return Error::BadSave;
  Reader reader(text);
  std::uint32_t version = 0;
  Seed fingerprint = 0;
  reader(version, fingerprint);
  if (version != formatVersion || fingerprint != list.fingerprint()) return Error::BadSave;

  Session session;
  fields(reader, session);
  if (!reader.hasReadAll() || session.card.word >= list.size()) return Error::BadSave;
  if (session.settings.game == Game::Hangman) session.hangman.phrase = list.at(session.card.word).text;
  if (!isConsistent(session, list)) return Error::BadSave;
  return session;
}

}  // namespace unsolved
