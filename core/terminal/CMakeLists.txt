find_package(CLI11 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)

# A library, so that tests can play the games with puzzles of their own.
add_library(unsolved_terminal STATIC get_guess.cpp language_data.cpp lines.cpp play_hangman.cpp play_scramble.cpp
                                     word_input.cpp)
target_link_libraries(unsolved_terminal PUBLIC unsolved::core PRIVATE ICU::uc)

add_executable(unsolved main.cpp)
target_link_libraries(unsolved PRIVATE unsolved_terminal CLI11::CLI11)
# RPATH, unlike RUNPATH, also serves the libraries' own needs, so an installed ICU finds the runtime beside it.
target_link_options(unsolved PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--disable-new-dtags>)
target_compile_definitions(unsolved PRIVATE UNSOLVED_VERSION="${PROJECT_VERSION}")
set_target_properties(unsolved PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
