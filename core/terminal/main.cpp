// The command line.
#include <CLI/CLI.hpp>
#include <iostream>
#include <random>

#include "core/terminal/language_data.h"
#include "core/terminal/lines.h"
#include "core/terminal/play_hangman.h"
#include "core/terminal/play_scramble.h"
#include "core/terminal/word_input.h"
#include "core/words/deck.h"

namespace unsolved {
namespace {

struct Options {
  std::string language = "en";
  Seed seed = std::random_device()();
  std::optional<std::string> wordFile;
};

void runHangman(WordList& list, Seed seed) {
  const Alphabet& alphabet = list.alphabet();
  if (list.size() > 0) {
    Deck deck{.seed = seed};
    const WordIndex word = deal(deck, list.size(), 1).front().word;
    playHangman(*hangman::start(list.at(word).text, alphabet), list);
  } else if (auto round = askForPhrase(alphabet); round && list.add(round->phrase)) {
    playHangman(std::move(*round), list);
  }
}

void runScramble(WordList& list, Seed seed) {
  if (list.size() > 0 || askForWords(list)) playScramble(list, randomDealer(list, seed));
}

int run(int argc, char** argv) {
  Options options;
  CLI::App app("Hangman and an adaptive word Scramble, in any alphabet.", "unsolved");
  app.fallthrough()->require_subcommand(0, 1);
  app.set_version_flag("--version", "unsolved " UNSOLVED_VERSION);
  app.add_option("--lang", options.language, "The language, such as fr or pt_BR (default: en)")->option_text("TAG");
  app.add_option("--seed", options.seed, "The same number gives the same puzzles")->option_text("N");
  app.add_option("--words", options.wordFile, "A UTF-8 file of words, one entry a line")->option_text("FILE");
  const CLI::App* hangman = app.add_subcommand("hangman", "Guess a friend's phrase, a letter at a time");
  app.add_subcommand("scramble", "Unscramble words (? lists them, quit ends)");
  try {
    app.parse(argc, argv);
    if (app.get_subcommands().empty()) throw CLI::CallForHelp();
  } catch (const CLI::ParseError& error) {
    app.clear();  // The flags belong to the program, so a game's own help would leave them out.
    return app.exit(error);
  }

  const Result<Language> language = Language::parse(options.language);
  if (!language) {
    throw Refusal("--lang takes a language tag, such as fr or pt_BR, and not \"" + options.language + "\".");
  }
  WordList list(*language, Accents::Ignored, languageDataOf(*language));
  if (options.wordFile) readWordFile(*options.wordFile, list);
  if (hangman->parsed()) {
    runHangman(list, options.seed);
  } else {
    runScramble(list, options.seed);
  }
  return 0;
}

}  // namespace
}  // namespace unsolved

int main(int argc, char** argv) {
  try {
    std::ios::sync_with_stdio(false);
    return unsolved::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "unsolved: " << error.what() << '\n';
    return 1;
  }
}
