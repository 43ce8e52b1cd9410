// Spell: the judge, the correction, prompts, keys, and a game from its first word to its summary.
#include "core/session/match.h"
#include "core/session/save.h"
#include "core/spell/correction.h"
#include "core/spell/judge.h"
#include "core/spell/prompt.h"
#include "tests/core/support.h"

namespace unsolved::test {
namespace {

bool isRight(std::string_view typed, std::string_view word, std::string_view tag = "en",
             Accents accents = Accents::Count) {
  return spell::spells(typed, word, Alphabet(language(tag), accents));
}

/// The right spelling, with [typed>right] for each column that differs.
std::string marked(const std::vector<CorrectionColumn>& columns) {
  const auto show = [](const CorrectionColumn& column) {
    return column.mistake == Mistake::None ? column.right : '[' + column.typed + '>' + column.right + ']';
  };
  return join(columns, show, "");
}

struct Words : Lexicon {
  struct Row {
    const char* word;
    const char* clue = "";
    const char* sentence = "";
  };
  explicit Words(const std::vector<Row>& rows) : Lexicon({}, Accents::Ignored, {aToZ, "", {}}) {
    for (const Row& row : rows) REQUIRE(static_cast<bool>(add(row.word, row.clue, row.sentence)));
  }
};

Match start(const Lexicon& words, MatchSettings settings = {}, Seed seed = 1) {
  settings.game = Game::Spell;
  return *startMatch(words, settings, seed);
}

Match reloaded(const Match& match, const Lexicon& words) { return *resumeMatch(save(match, words), words); }
std::string secretOf(const Match& match, const Lexicon& words) { return wordsInPlay(match, words).at(0); }
std::string shown(const View& view) { return join(view.tiles, &TileView::text, ""); }

}  // namespace

TEST_CASE("letters, digits, apostrophes, hyphens and spaces count") {
  CHECK_FALSE(isRight("dont", "don't"));
  CHECK_FALSE(isRight("were", "we're"));
  CHECK_FALSE(isRight("we're", "were"));
  CHECK_FALSE(isRight("wifi", "wi-fi"));
  CHECK_FALSE(isRight("wi fi", "wi-fi"));
  CHECK_FALSE(isRight("icecream", "ice cream"));
  CHECK_FALSE(isRight("R2-D3", "R2-D2"));
  CHECK_FALSE(isRight("strasse", "Straße", "de"));
  CHECK_FALSE(isRight("soeur", "sœur", "fr"));
  CHECK_FALSE(isRight("ilik", "ılık", "tr"));
}

TEST_CASE("case, the shape of a sign, extra spaces and other punctuation do not count") {
  CHECK(isRight("DON’T", "don't"));
  CHECK(isRight("hawai'i", "Hawaiʻi"));
  CHECK(isRight("wi\u2011fi", "wi-fi"));
  CHECK(isRight("  ice \u00A0 cream ", "ice cream"));
  CHECK(isRight("qué tal", "¿Qué tal ?", "es"));
  CHECK(isRight("STRASSE", "Straße", "de"));
  CHECK(isRight("İZMİR", "izmir", "tr"));
  CHECK(isRight("ΟΔΌΣ", "οδός", "el"));
  CHECK(isRight("fish", "\uFB01sh"));
  CHECK(isRight("cafe\u0301", "café"));
  CHECK(isRight("\u1112\u1161\u11AB글", "한글", "ko"));
}

TEST_CASE("accents count unless the teacher says otherwise, but a letter of its own always does") {
  CHECK_FALSE(isRight("ecole", "école", "fr"));
  CHECK(isRight("ecole", "école", "fr", Accents::Ignored));
  CHECK(isRight("soeur", "sœur", "fr", Accents::Ignored));
  for (const Accents accents : {Accents::Count, Accents::Ignored}) {
    CHECK_FALSE(isRight("ano", "año", "es", accents));
    CHECK_FALSE(isRight("がつこう", "がっこう", "ja", accents));
    CHECK_FALSE(isRight("ネコ", "ねこ", "ja", accents));
    CHECK_FALSE(isRight("שלומ", "שלום", "he", accents));
  }
}

TEST_CASE("a Vietnamese tone may stand on either vowel of oa, oe and uy") {
  CHECK(isRight("hoà", "hòa", "vi"));
  CHECK(isRight("hòa thuỷ", "hoà thủy", "vi"));
  CHECK(isRight("KHOẺ", "khỏe", "vi"));
  CHECK_FALSE(isRight("hoá", "hòa", "vi"));
  CHECK_FALSE(isRight("hòan", "hoàn", "vi"));
  CHECK_FALSE(isRight("qúy", "quý", "vi"));
  CHECK_FALSE(isRight("bóa", "boá", "pt"));
}

TEST_CASE("a miss is lined up with the right spelling, and its kind is named") {
  using enum Mistake;
  struct Case {
    const char* typed;
    const char* word;
    const char* columns;
    Mistake mistake;
    const char* tag = "en";
  };
  for (const Case& each : std::vector<Case>{{"freind", "friend", "fr[e>i][i>e]nd", Swapped},
                                            {"hapy", "happy", "hap[>p]y", Missing},
                                            {"untill", "until", "until[l>]", Extra},
                                            {"KAT", "cat", "[K>c]at", Wrong},
                                            {"eleve", "élève", "[e>é]l[e>è]ve", Accent, "fr"},
                                            {"ano", "año", "a[n>ñ]o", Wrong, "es"},
                                            {"hoa", "hòa", "h[o>ò]a", Accent, "vi"},
                                            {"icecream", "ice cream!", "ice[> ]cream!", Missing},
                                            {"catxyz", "cat", "cat[xyz>]", Several},
                                            {"fis", "\uFB01sh", "\uFB01s[>h]", Missing},
                                            {"कीताब", "किताब", "[की>कि]ताब", Wrong, "hi"},
                                            {"كاتب", "كتاب", "ك[ا>ت][ت>ا]ب", Swapped, "ar"}}) {
    const auto correction = spell::correct(each.typed, each.word, Alphabet(language(each.tag), Accents::Count));
    CHECK(marked(correction.columns) == each.columns);
    CHECK_MESSAGE(correction.mistake == each.mistake, each.columns);
  }
}

TEST_CASE("in any script, a correction holds the whole word and has a mark exactly when the answer is wrong") {
  Random random(7);
  for (const Sample& sample : manyScripts()) {
    const Alphabet alphabet(language(sample.tag), Accents::Count);
    for (const std::string& word : sample.words) {
      for (int trial = 0; trial < 20; ++trial) {
        Characters typed = alphabet.read(word);
        const Characters others = alphabet.read(sample.words.at(random.below(sample.words.size())));
        for (int slip = 0; slip < trial % 3; ++slip) {
          const Character* other = others.at(random.below(others.size()));
          typed.at(random.below(typed.size())) = other;
        }
        const std::string text = join(typed, &Character::text, "");
        const auto correction = spell::correct(text, word, alphabet);
        CHECK(join(correction.columns, &CorrectionColumn::right, "") == word);
        CHECK_MESSAGE((correction.mistake == Mistake::None) == spell::spells(text, word, alphabet), text);
      }
    }
  }
}

TEST_CASE("the screen keys can finish any word, in either case and under either rule for accents") {
  for (const Sample& sample : manyScripts()) {
    for (const Accents accents : {Accents::Ignored, Accents::Count}) {
      const List list(sample.words, sample.tag, accents);
      const Alphabet& alphabet = list.alphabet();
      for (Table table(list, {.game = Game::Spell}); !table.view().isFinished; table.next()) {
        const View view = table.view(accents == Accents::Count ? LetterCase::Capitals : LetterCase::Small);
        std::string typed;
        for (const Character* wanted : alphabet.read(table.secret())) {
          const auto key = std::ranges::find_if(view.keys, [&](const KeyView& each) {
            return spell::spells("1" + each.letter + "1", "1" + wanted->text + "1", alphabet);
          });
          if (key != view.keys.end()) typed += key->letter;
        }
        CHECK_MESSAGE(table.play(Move::Answer, typed) == Outcome::Right, table.secret());
      }
    }
  }
}

TEST_CASE("the keys of a list with a few odd characters are the same for every word") {
  const List list({"cat", "don't", "café", "ice cream"}, "en", Accents::Count);
  Table table(list, {.game = Game::Spell});
  const std::string first = join(table.view().keys, &KeyView::letter, "");
  CHECK(first.ends_with("'- "));
  for (; !table.view().isFinished; table.next()) {
    CHECK(join(table.view().keys, &KeyView::letter, "") == first);
    table.win();
  }
  CHECK(Table(List(animals()), {.game = Game::Spell}).view().keys.size() == 26);
}

TEST_CASE("the prompt is the teacher's if it can be given, and otherwise the first of Hear, Clue and Look") {
  using enum Prompt;
  const Words words({{"owl", "hoots"}, {"yak", "", "A yak is hairy."}, {"newt"}, {"taxi", "Taxi!"}});
  const auto promptsFor = [&](Prompt chosen, bool hasVoice) {
    std::vector<Prompt> prompts;
    prompts.reserve(words.list().size());
    for (WordIndex word = 0; word < words.list().size(); ++word) {
      prompts.push_back(
          spell::promptFor(words.list().at(word), {.prompt = chosen, .hasVoice = hasVoice}, words.list().alphabet()));
    }
    return prompts;
  };
  CHECK(promptsFor(Automatic, true) == std::vector{Hear, Hear, Hear, Hear});
  CHECK(promptsFor(Automatic, false) == std::vector{Clue, Clue, Look, Look});
  CHECK(promptsFor(Hear, false) == std::vector{Clue, Clue, Look, Look});
  CHECK(promptsFor(Clue, true) == std::vector{Clue, Clue, Hear, Hear});
  CHECK(promptsFor(Look, true) == std::vector{Look, Look, Look, Look});
}

TEST_CASE("neither Hear nor Clue shows the word or its length, and a failed voice gives way to the clue") {
  const Words words({Words::Row{"friend", "pal", "My friend is kind."}});
  Match match = start(words, {.clues = false, .hasVoice = true});
  MatchView view = viewOf(match, words);
  CHECK(view.prompt == Prompt::Hear);
  CHECK((view.tiles.empty() && view.answerTiles.empty() && view.answer.empty() && view.clues.empty()));
  CHECK(dictationOf(match, words) == Texts{"friend", "My friend is kind.", "friend"});

  REQUIRE(adjust(match, words, {.game = Game::Spell, .clues = false}));
  view = viewOf(match, words);
  CHECK(view.tiles.empty());
  CHECK(view.clues == Texts{"pal"});
  CHECK(view.sentence == "My ____ is kind.");
  CHECK(play(match, words, Move::Cover).outcome == Outcome::NotNow);
  CHECK(play(match, words, Move::Answer, "Friend").attempts.at(0).prompt == Prompt::Clue);
  CHECK(viewOf(match, words).sentence == "My friend is kind.");
}

TEST_CASE("a covered word stays covered after a reload, and is still a Look when a voice turns up") {
  const Words words({Words::Row{"newt"}});
  Match match = start(words);
  CHECK(shown(viewOf(match, words)) == "newt");
  CHECK(play(match, words, Move::Cover).outcome == Outcome::Done);
  match = reloaded(match, words);
  CHECK(shown(viewOf(match, words)).empty());
  REQUIRE(adjust(match, words, {.game = Game::Spell, .hasVoice = true}));
  CHECK(play(match, words, Move::Answer, "newt").attempts.at(0).prompt == Prompt::Look);
}

TEST_CASE("entries with the same clue answer for each other only when the clue is all there is") {
  const auto answerWithTheOther = [](const Words& words, bool hasVoice) {
    Match match = start(words, {.hasVoice = hasVoice});
    return play(match, words, Move::Answer, secretOf(match, words) == "Auto" ? "wagen" : "auto").outcome;
  };
  CHECK(answerWithTheOther(Words({{"Auto", "car"}, {"Wagen", "Car"}}), false) == Outcome::Right);
  CHECK(answerWithTheOther(Words({{"Auto", "car"}, {"Wagen", "car"}}), true) == Outcome::Wrong);
  CHECK(answerWithTheOther(Words({{"Auto", "🚗"}, {"Wagen", "🚃"}}), false) == Outcome::Wrong);
  CHECK(answerWithTheOther(Words({{"Auto"}, {"Wagen"}}), false) == Outcome::Wrong);
  CHECK(answerWithTheOther(Words({{"Auto", "car", "Das Auto"}, {"Wagen", "car", "Der Wagen"}}), false) ==
        Outcome::Wrong);
}

TEST_CASE("accents count in a match of Spell by its own setting") {
  const Words words({Words::Row{"café"}});
  Match strict = start(words);
  Match lenient = start(words, {.spellAccentsCount = false});
  CHECK(play(strict, words, Move::Answer, "cafe").outcome == Outcome::Wrong);
  CHECK(play(lenient, words, Move::Answer, "cafe").outcome == Outcome::Right);
}

TEST_CASE("an empty or endless answer is no try, and not knowing is a miss") {
  const List list(animals());
  Table table(list, {.game = Game::Spell});
  const Session before = table.session();
  for (const std::string& text : Texts{"", "  ", "?", "\xFF", repeat("a", 1001)}) {
    CHECK(table.play(Move::Answer, text) == Outcome::WrongCount);
  }
  CHECK(table.session() == before);
  CHECK(table.play(Move::Skip) == Outcome::Wrong);
  CHECK(table.view().missed == 1);
  CHECK(table.view().mustCopy);
  CHECK(shown(table.view()) == table.secret());
}

TEST_CASE("the copy is no try, and the word comes back three rounds later") {
  const List list(animals());
  Table table(list, {.game = Game::Spell});
  const std::string word = table.secret();
  CHECK(table.play(Move::Answer, word + "z") == Outcome::Wrong);
  CHECK(marked(table.view().correction) == word + "[z>]");
  CHECK(*load(save(table.session(), list), list) == table.session());
  CHECK(table.play(Move::Answer, "zz") == Outcome::Miscopied);
  CHECK(table.play(Move::Answer, word) == Outcome::Done);
  CHECK_FALSE(table.view().mustCopy);
  CHECK(table.play(Move::Answer, word) == Outcome::NotNow);
  CHECK(table.session().record == std::vector<Attempt>{{.word = word, .typed = word + "z", .prompt = Prompt::Look}});
  for (int between = 0; between < 3; ++between) {
    table.next();
    CHECK(table.secret() != word);
    table.win();
  }
  table.next();
  CHECK(table.secret() == word);
}

TEST_CASE("a test gives no verdict until the end, and says when it falls back to Look") {
  const Words words({{"owl", "hoots"}, {"newt"}});
  Match match = start(words, {.isTest = true});
  for (int word = 0; word < 2; ++word) {
    const MatchView view = viewOf(match, words);
    const bool hasNoClue = secretOf(match, words) == "newt";
    CHECK((view.status == Status::Playing && view.missed == 0 && view.correction.empty() && view.answer.empty()));
    CHECK(view.lacksVoice == hasNoClue);
    const MoveResult result = play(match, words, Move::Answer, "zz");
    CHECK(result.outcome == Outcome::Done);
    CHECK(result.attempts.at(0).prompt == (hasNoClue ? Prompt::Look : Prompt::Clue));
    match = reloaded(match, words);
  }
  CHECK(viewOf(match, words).isFinished);
  CHECK(viewOf(match, words).missed == 2);
  CHECK_FALSE(viewOf(start(words, {.isTest = true, .prompt = Prompt::Look}), words).lacksVoice);
}

TEST_CASE("teams score for a word and copy nothing") {
  const Words words({{"owl"}, {"yak"}});
  Match match = start(words, {.teams = 2});
  play(match, words, Move::Answer, "zz");
  CHECK_FALSE(viewOf(match, words).mustCopy);
  play(match, words, Move::Next);
  play(match, words, Move::Answer, secretOf(match, words));
  CHECK(match.session.teams.scores == std::vector{0, 2});
}

}  // namespace unsolved::test
