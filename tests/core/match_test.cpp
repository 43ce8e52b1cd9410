// A match: the record, practice, undo, settings that wait, edited lists and saves.
#include "core/session/match.h"

#include "tests/core/player.h"

namespace unsolved::test {
namespace {

TEST_CASE("the record notes each try, what was typed and the hints") {
  Player player({"heron"}, {.wrongGuesses = 1});
  player.play(Move::Guess, "z");
  player.change({});
  player.play(Move::Next);
  player.play(Move::Hint);
  player.play(Move::Solve, "HERON");
  CHECK(player.match.session.record ==
        std::vector<Attempt>{{.word = "heron", .typed = "z"},
                             {.word = "heron", .tryNumber = 2, .isRight = true, .typed = "HERON", .hints = 1}});
  CHECK(player.counts() == "1 0 1");
  CHECK(player.view().summary.hints == 1);
}

TEST_CASE("an endless game counts every attempt, and keeps only the latest") {
  Player player(animals(), {.game = Game::Scramble, .source = Source::Typed, .style = Style::OneWord});
  for (int round = 0; round < 1600; ++round, player.play(Move::Next)) {
    if (round == 20) CHECK(player.counts() == "20 5 15");
    round % 4 == 0 ? player.win() : player.lose();
  }
  CHECK(player.match.session.record.size() == 600);
  player.edit(animals());
  CHECK(player.counts() == "1600 400 1200");
}

TEST_CASE("Practise parks the pass, and Resume goes back to the rest of it") {
  Player player(animals(), oneWord);
  const std::string missed = player.secret();
  player.lose();
  player.play(Move::Next);
  const Session before = player.match.session;
  player.play(Move::Quit);
  player.play(Move::Practise);
  CHECK(player.view().isPractice);
  CHECK(player.view().summary.missedWords.empty());
  player.edit(animals());
  player.winToTheEnd();
  CHECK(player.counts() == "5 0 1");
  CHECK(join(player.view().summary.missedWords, &WordView::text) == missed);
  CHECK(player.view().canResume);
  CHECK(player.play(Move::Resume) == Outcome::Done);
  CHECK(player.match.session == before);
}

TEST_CASE("One word applies from the next round, with no free puzzle and no lost level") {
  Player player(animals(), {.game = Game::Scramble, .startLevel = 6});
  const scramble::Round before = player.match.session.scramble;
  player.change(oneWord);
  CHECK(player.match.session.scramble == before);
  player.win();
  player.play(Move::Next);
  CHECK(player.view().wordCount == 1);
  CHECK(player.view().level.value == 2);
  player.change({.game = Game::Scramble});
  player.lose();
  player.play(Move::Next);
  CHECK(player.view().level.value == 6);
}

TEST_CASE("Accents count applies from the next round, even after a reload") {
  const Texts words{"été", "bébé"};
  Player player(words, {});
  player.change({.accentsCount = true});
  player.edit(words);
  CHECK(player.play(Move::Guess, "e") == Outcome::Right);
  player.win();
  player.play(Move::Next);
  CHECK(player.play(Move::Guess, "e") == Outcome::Wrong);
  CHECK(player.counts() == "2 1 0");
}

TEST_CASE("a view holds only what may be shown") {
  Player player({"le cheval"}, {.game = Game::Scramble, .teams = 2, .clues = false});
  CHECK(player.view().clues.empty());
  CHECK(player.view().wordCount == 1);
  CHECK_FALSE(player.view().canShowList);
  CHECK(play(player.match, *player.words, Move::Answer, "le chevla").mayBeMisspelt);
  CHECK_FALSE(play(player.match, *player.words, Move::Answer, "").mayBeMisspelt);
  CHECK_FALSE(player.view().canUndo);
  player.lose();
  CHECK(player.view().clues == Texts{"clue"});
  CHECK(Player(animals(), oneWord).view().canShowList);
}

TEST_CASE("property: teams can undo their last 30 moves, even after a reload") {
  for (Seed seed = 0; seed < 6; ++seed) {
    Player player(animals(), {.game = seed % 2 == 0 ? Game::Hangman : Game::Scramble, .teams = 2, .wrongGuesses = 2});
    Random random(seed);
    std::vector<Session> history;
    while (history.size() < 40) {
      const Session before = player.match.session;
      const auto move = static_cast<Move>(random.below(static_cast<std::size_t>(Move::Undo)));
      if (player.play(move, seed < 2 ? player.secret() : "z") <= Outcome::Done) history.push_back(before);
    }
    player.edit(animals());
    for (; player.play(Move::Undo) == Outcome::Done; history.pop_back()) CHECK(player.match.session == history.back());
    CHECK(history.size() == 10);
  }
}

TEST_CASE("an edit keeps the round and the scores, unless the round's own word changed") {
  Player player({"banana"}, {.teams = 2});
  player.play(Move::Guess, "a");
  player.edit({"kiwi", "banana"}, "es");
  CHECK(player.match.session.hangman.unsolved == "-a-a-a");
  CHECK(player.counts() == "2 0 0");
  player.edit({"bananas"});
  CHECK(player.match.session.hangman.unsolved == "-------");
  CHECK(player.view().round == 1);
  CHECK(player.view().teams.front().score == 3);
}

TEST_CASE("a finished pass keeps its results when its last word is gone, and new words join it") {
  for (const Game game : {Game::Hangman, Game::Scramble}) {
    Player player({"owl", "yak"}, {.game = game, .source = Source::Phrase, .style = Style::OneWord});
    const std::string first = player.secret();
    player.win();
    player.play(Move::Next);
    const std::string last = player.secret();
    player.lose();
    player.edit({first});
    CHECK(player.view().isFinished);
    CHECK_FALSE((player.view().canResume || player.view().canPractise));
    CHECK(join(player.view().summary.missedWords, &WordView::text) == last);
    player.edit({first, "newt"});
    CHECK(player.counts() == "3 1 1");
    CHECK(player.play(Move::Resume) == Outcome::Done);
    CHECK(player.secret() == "newt");
  }
}

TEST_CASE("a pass whose last word was taken off the list deals a word that is added later") {
  Player player({"owl", "yak"}, {});
  const std::string first = player.secret();
  player.winToTheEnd();
  player.edit({first});
  player.edit({first, "newt"});
  REQUIRE(player.play(Move::Resume) == Outcome::Done);
  CHECK(player.view().status == Status::Playing);
  CHECK(player.secret() == "newt");
}

TEST_CASE("an edit lowers a level that the list no longer reaches") {
  Player player({"hippopotamus"}, {.game = Game::Scramble, .startLevel = 9});
  player.edit({"owl"});
  CHECK(player.view().level.value == 3);
  CHECK(player.view().summary.bestLevel == 9);
}

void editAtRandom(Texts& words, int step, Random& random) {
  if (random.below(2) == 0) words.push_back("new" + std::to_string(step));
  if (random.below(2) == 0) words.back() += 's';
  std::shuffle(words.begin(), words.end(), random);
  if (random.below(3) == 0 && words.size() > 1) words.pop_back();
}

TEST_CASE("property: random edits never lose the record, and every word is tried first exactly once") {
  for (Seed seed = 0; seed < 20; ++seed) {
    Texts words{"owl", "yak", "newt", "heron", "lynx", "polar bear", "piñón", "Fuß"};
    Player player(words, {.game = seed % 2 == 0 ? Game::Hangman : Game::Scramble, .startLevel = 2}, seed);
    Random random(seed);
    for (int step = 0; step < 8; ++step) {
      if (status(player.match.session) == Status::Playing) random.below(2) == 0 ? player.win() : player.lose();
      if (random.below(2) == 0) player.play(Move::Next);
      const std::vector<Attempt> record = player.match.session.record;
      editAtRandom(words, step, random);
      player.edit(words, random.below(2) == 0 ? "en" : "es");
      CHECK(player.match.session.record == record);
      player.play(Move::Resume);
    }
    player.winToTheEnd();
    Texts tried;
    for (const Attempt& attempt : player.match.session.record) {
      if (attempt.tryNumber == 1) tried.push_back(attempt.word);
    }
    for (const std::string& word : words) CHECK(std::ranges::count(tried, word) == 1);
    CHECK(player.view().words == std::ssize(tried));
    CHECK(player.view().right + player.view().missed == std::ssize(tried));
  }
}

TEST_CASE("property: a damaged save of a match is refused, or else plays to the end") {
  for (const Game game : {Game::Hangman, Game::Scramble}) {
    Player player({"owl", "yak"}, {.game = game, .wrongGuesses = 1, .style = Style::OneWord});
    player.lose();
    player.play(Move::Quit);
    player.play(Move::Practise);
    const std::string text = player.saved();
    CHECK(errorOf(resumeMatch(text, *player.words, MatchSettings{.game = game, .teams = 2})) == Error::BadSettings);
    int accepted = 0;
    for (std::size_t place = 0; place < text.size(); ++place) {
      CHECK(errorOf(resumeMatch(text.substr(0, place), *player.words)) == Error::BadSave);
      for (const char* damage : {"0", "1", "9", "2147483647"}) {
        const Result<Match> resumed = resumeMatch(std::string(text).replace(place, 1, damage), *player.words);
        if (!resumed || resumed->session.deck.isEndless) continue;
        ++accepted;
        player.match = *resumed;
        player.winToTheEnd();
        CHECK(player.view().isFinished);
      }
    }
    CHECK(accepted > 0);
  }
}

// The saves below were written by release 1.
TEST_CASE("version 1's practice opens with its pass parked") {
  Player player(animals(), oneWord);
  player.match = *resumeVersion1(
      "1 1994529127 1 7 1 1 0 0 1 0 3573663294 1 0 0 2804855923 5 0 0 1 0 0 0 0 0 0 5 1 n1 r1 o1 e1 h1 3 0 0 0 -1 0 1 "
      "0 0 0 ",
      {"1 1994529127 1 7 1 1 0 0 1 0 3673413799 1 1 0 2196941383 1 0 1 3 1 3 5 0 1 3 0 0 0 0 5 1 o1 h1 r1 e1 n1 3 0 0 "
       "0 -1 0 1 2 1 3 1 3 "},
      *player.words, oneWord);
  CHECK(player.secret() == "heron");
  player.edit(animals());
  player.winToTheEnd();
  CHECK(player.counts() == "5 0 1");
  player.play(Move::Resume);
  player.winToTheEnd();
  CHECK(player.counts() == "5 4 1");
}

TEST_CASE("version 1's team game opens mid-round, and can be undone") {
  Player player(animals(), {.teams = 2});
  player.match = *resumeVersion1(
      "1 1994529127 0 7 1 0 0 0 0 2 3673413799 1 0 12 1 a1 e1 h1 k1 l1 n1 o1 r1 t1 w1 x1 y2196941383 1 0 0 5 0 0 0 0 2 "
      "1 0 1 3 0 0 5 h----1 1 h0 7 7 ",
      {"1 1994529127 0 7 1 0 0 0 0 2 3673413799 1 0 12 1 a1 e1 h1 k1 l1 n1 o1 r1 t1 w1 x1 y2196941383 1 0 0 5 0 0 0 0 "
       "2 0 0 0 3 0 0 5 -----0 0 7 7 "},
      *player.words, {.teams = 2});
  CHECK(player.secret() == "heron");
  CHECK(player.view().teams.front().score == 1);
  CHECK(player.play(Move::Undo) == Outcome::Done);
  CHECK(player.view().teams.front().score == 0);
}

Texts numberedWords(int count) {
  Texts words;
  for (int number = 0; number < count; ++number) words.push_back("w" + std::to_string(number));
  return words;
}

/// How many words each puzzle of a pass has. The game is saved and resumed before every puzzle.
std::vector<int> puzzleSizes(const Texts& words, const MatchSettings& settings, Seed seed, std::size_t most = 99) {
  Player player(words, settings, seed);
  std::vector<int> sizes;
  for (; !player.view().isFinished && sizes.size() < most; player.play(Move::Next)) {
    sizes.push_back(player.view().wordCount);
    player.win();
    player.edit(words);
  }
  return sizes;
}

TEST_CASE("only one player's game on a list opens gently, and only if asked") {
  const auto largestOpening = [](const MatchSettings& settings) {
    std::vector<int> largest(3);
    for (Seed seed = 0; seed < 20; ++seed) {
      const std::vector<int> sizes = puzzleSizes(numberedWords(12), settings, seed, 3);
      for (std::size_t round = 0; round < 3; ++round) largest.at(round) = std::max(largest.at(round), sizes.at(round));
    }
    return largest;
  };
  CHECK(largestOpening({.game = Game::Scramble, .opensGently = true}) == std::vector{1, 2, 3});
  CHECK(largestOpening({.game = Game::Scramble}) == std::vector{3, 3, 3});
  CHECK(largestOpening({.game = Game::Scramble, .source = Source::Typed, .opensGently = true}) == std::vector{3, 3, 3});
  CHECK(largestOpening({.game = Game::Scramble, .teams = 2, .opensGently = true}) == std::vector{3, 3, 3});
}

TEST_CASE("in Scramble, teams get as many words in each cycle, and as many turns") {
  for (int teams = minTeams; teams <= maxTeams; ++teams) {
    for (const int words : {6, 7, 19}) {
      const auto seed = static_cast<Seed>(teams * words);
      const std::vector<int> sizes = puzzleSizes(numberedWords(words), {.game = Game::Scramble, .teams = teams}, seed);
      const auto cycle = static_cast<std::size_t>(teams);
      int played = 0;
      for (std::size_t round = 0; round < sizes.size(); ++round) {
        CHECK(sizes.at(round) == sizes.at(round - (round % cycle)));
        played += sizes.at(round);
      }
      CHECK(sizes.size() % cycle == 0);
      CHECK(played == words - (words % teams));
    }
  }
  CHECK(puzzleSizes(numberedWords(2), {.game = Game::Scramble, .teams = 3}, 1) == std::vector{1, 1});
  CHECK(Player(numberedWords(5), {.game = Game::Spell, .teams = 2}).view().words == 4);
  CHECK(puzzleSizes(numberedWords(5), {.game = Game::Hangman, .teams = 3}, 1).size() == 5);
}

TEST_CASE("a puzzle with every tile struck out gives its clue, or else the list, or else its first letter") {
  const auto helpWith = [](std::string_view clue, MatchSettings settings) {
    Lexicon words(language("en"), Accents::Ignored, LanguageData{aToZ, "", {}});
    REQUIRE_FALSE(errorOf(words.add("Owl", clue)));
    settings.game = Game::Scramble;
    settings.clues = false;
    settings.letterCase = LetterCase::Small;
    const MatchView view = viewOf(*startMatch(words, settings, 1), words);
    return join(view.clues) + (view.offersList ? "the list" : "");
  };
  CHECK(helpWith("an owl hoots", {.startLevel = 2}).empty());
  CHECK(helpWith("an owl hoots", {.startLevel = 3}) == "an ____ hoots");
  CHECK(helpWith("", {.startLevel = 2}).empty());
  CHECK(helpWith("", {.startLevel = 3}) == "the list");
  CHECK(helpWith("", {.startLevel = 3, .showList = false}) == "o…");
  CHECK(helpWith("", {.teams = 2, .startLevel = 3}) == "o…");
  CHECK(helpWith("", {.startLevel = 3, .isTest = true}) == "o…");
}

}  // namespace
}  // namespace unsolved::test
