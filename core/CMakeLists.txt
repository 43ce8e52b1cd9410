add_library(
  unsolved_core STATIC
  daily/diary.cpp
  daily/puzzle.cpp
  game/archive.cpp
  game/drawing.cpp
  game/layout.cpp
  hangman/module.cpp
  hangman/round.cpp
  hangman/unsolved.cpp
  progress/key.cpp
  progress/memory.cpp
  progress/sitting.cpp
  results/names.cpp
  results/places.cpp
  results/report.cpp
  results/table.cpp
  scramble/challenge.cpp
  scramble/judge.cpp
  scramble/module.cpp
  scramble/round.cpp
  scramble/tiles.cpp
  session/consistency.cpp
  session/match.cpp
  session/match_save.cpp
  session/match_view.cpp
  session/mend.cpp
  session/place.cpp
  session/record.cpp
  session/referee.cpp
  session/save.cpp
  session/session.cpp
  session/session_archive.cpp
  session/sets.cpp
  session/view.cpp
  spell/correction.cpp
  spell/judge.cpp
  spell/keys.cpp
  spell/module.cpp
  spell/prompt.cpp
  text/alphabet.cpp
  text/alphabet_compounds.cpp
  text/exact.cpp
  text/language.cpp
  text/script.cpp
  text/utf8.cpp
  text/words.cpp
  words/deck.cpp
  words/gap.cpp
  words/keys.cpp
  words/lexicon.cpp
  words/rude_words.cpp
  words/word_list.cpp
  worksheet/worksheet.cpp)
add_library(unsolved::core ALIAS unsolved_core)
unsolved_precompile(unsolved_core)
target_compile_features(unsolved_core PUBLIC cxx_std_20)
target_include_directories(unsolved_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)

# Under Emscripten, wasm/ answers the same Unicode interface with Intl.
if(NOT EMSCRIPTEN)
  find_package(ICU REQUIRED COMPONENTS i18n uc data)
  target_sources(unsolved_core PRIVATE text/unicode_icu.cpp)
  target_link_libraries(unsolved_core PRIVATE ICU::i18n ICU::uc ICU::data)
  set_target_properties(unsolved_core PROPERTIES POSITION_INDEPENDENT_CODE ON) # A shared library may link it.
endif()
