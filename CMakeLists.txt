# One build for both platforms: `cmake` makes the terminal program, `emcmake cmake` the WebAssembly module.
cmake_minimum_required(VERSION 3.22)
project(
  unsolved
  VERSION 1.1.0
  DESCRIPTION "Hangman, an adaptive word Scramble and Spell, in any alphabet"
  LANGUAGES CXX)

option(UNSOLVED_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(UNSOLVED_TERMINAL "Build the terminal program, which needs CLI11" ${PROJECT_IS_TOP_LEVEL})

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(PROJECT_IS_TOP_LEVEL)
  include(CTest)
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion)
endif()

if(UNSOLVED_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

# Parsing the standard headers is three quarters of a build. The tidy stage goes without, and so finds a missing #include.
function(unsolved_precompile target)
  if(PROJECT_IS_TOP_LEVEL)
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <concepts> <functional> <map> <memory> <numeric>
                              <optional> <string> <unordered_map> <vector> ${ARGN})
  endif()
endfunction()

add_subdirectory(core)
if(EMSCRIPTEN)
  add_subdirectory(wasm)
elseif(UNSOLVED_TERMINAL)
  add_subdirectory(core/terminal)
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN)
  include(core/install.cmake)
  if(UNSOLVED_TERMINAL)
    include(core/terminal/install.cmake)
  endif()
endif()
if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
  add_subdirectory(tests)
endif()
