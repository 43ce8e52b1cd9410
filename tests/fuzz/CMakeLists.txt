# The engine's fuzzer. An ordinary build only lists its sources, for clang-tidy.
option(UNSOLVED_FUZZ "Build the fuzzer, which needs Clang's libFuzzer" OFF)

add_library(fuzz_targets OBJECT EXCLUDE_FROM_ALL main.cpp puzzles.cpp sessions.cpp spelling.cpp text.cpp)
target_link_libraries(fuzz_targets PUBLIC unsolved::core)

if(UNSOLVED_FUZZ)
  if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang" OR NOT UNSOLVED_SANITIZE)
    message(FATAL_ERROR "UNSOLVED_FUZZ needs Clang and UNSOLVED_SANITIZE.")
  endif()
  target_compile_options(unsolved_core PUBLIC -fsanitize=fuzzer-no-link -O1 -gline-tables-only)
  # Result's operator* is checked only by the standard library's own assertions.
  target_compile_definitions(unsolved_core PUBLIC _GLIBCXX_ASSERTIONS)
  add_executable(fuzz_engine)
  target_link_libraries(fuzz_engine PRIVATE fuzz_targets)
  target_link_options(fuzz_engine PRIVATE -fsanitize=fuzzer)
endif()
