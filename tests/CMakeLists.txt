# One doctest suite for both platforms, and natively the terminal's tests too.
if(EMSCRIPTEN)
  set(DOCTEST_DIR "" CACHE PATH "The folder that holds doctest.h")
else()
  find_path(DOCTEST_DIR doctest.h PATH_SUFFIXES doctest DOC "The folder that holds doctest.h" REQUIRED)
endif()
if(NOT EXISTS "${DOCTEST_DIR}/doctest.h")
  message(FATAL_ERROR "Pass -DDOCTEST_DIR=<the folder that holds doctest.h>, or -DBUILD_TESTING=OFF.")
endif()

add_library(doctest_main OBJECT core/main.cpp)
# Only doctest's own folder: Emscripten must not see the native headers around it.
target_include_directories(doctest_main SYSTEM PUBLIC ${DOCTEST_DIR})
target_compile_features(doctest_main PUBLIC cxx_std_20)
target_compile_definitions(doctest_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS DOCTEST_CONFIG_USE_STD_HEADERS)

add_executable(core_tests)
unsolved_precompile(core_tests <doctest.h>)
target_link_libraries(core_tests PRIVATE doctest_main unsolved::core)
set(concepts letters compounds scripts recut ascii hangman words keys layout scramble session save worksheet match progress
             spell sets tests attempts place gap results daily)
if(EMSCRIPTEN)
  list(APPEND concepts deals)
endif()
foreach(concept IN LISTS concepts)
  target_sources(core_tests PRIVATE core/${concept}_test.cpp)
  add_test(NAME core.${concept} COMMAND core_tests --source-file=*/${concept}_test.cpp)
  set_tests_properties(core.${concept} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 ")
endforeach()

add_subdirectory(benchmarks)
if(NOT EMSCRIPTEN)
  add_subdirectory(fuzz)
endif()
if(TARGET unsolved_terminal)
  add_subdirectory(terminal)
endif()

if(EMSCRIPTEN)
  # The engine is built as it ships. Optimising the tests around it would only lengthen the build.
  target_compile_options(doctest_main PUBLIC -O0 -fno-exceptions)
  target_compile_definitions(doctest_main PUBLIC DOCTEST_CONFIG_NO_EXCEPTIONS_BUT_WITH_ALL_ASSERTS)
  target_link_options(core_tests PRIVATE -O1 -sENVIRONMENT=node)
  return()
endif()

# It sees only the headers that are installed.
foreach(header IN LISTS installed_headers)
  configure_file(${PROJECT_SOURCE_DIR}/core/${header} installed/core/${header} COPYONLY)
endforeach()
add_executable(release_1 compatibility/release-1.cpp)
target_include_directories(release_1 PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/installed)
target_compile_features(release_1 PRIVATE cxx_std_20)
target_link_libraries(release_1 PRIVATE $<LINK_ONLY:unsolved::core>)
add_test(NAME core.release-1 COMMAND release_1)

add_test(NAME core.layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/core/layers ${PROJECT_SOURCE_DIR}/core)
file(CONFIGURE OUTPUT upward/words/deck.h CONTENT "#include \"core/session/session.h\"\n")
add_test(NAME core.layers-refuse COMMAND bash -c "! \"$0\" upward >refused && grep 'deck.h may not include' refused"
                                         ${CMAKE_CURRENT_SOURCE_DIR}/core/layers)

# The example in the engine's README, compiled as it stands there. It must print what the README says it does.
set(readme ${PROJECT_SOURCE_DIR}/core/README.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${readme})
file(READ ${readme} text)
if(NOT text MATCHES "```cpp\n([^`]+)```[^`]+```text\n([^`]+)```")
  message(FATAL_ERROR "${readme} has no example followed by its output.")
endif()
file(CONFIGURE OUTPUT readme_example.cpp CONTENT "${CMAKE_MATCH_1}")
file(CONFIGURE OUTPUT readme_example.txt CONTENT "${CMAKE_MATCH_2}")
add_executable(readme_example ${CMAKE_CURRENT_BINARY_DIR}/readme_example.cpp)
target_link_libraries(readme_example PRIVATE unsolved::core)
add_test(NAME core.readme COMMAND bash -o pipefail -c "./readme_example | diff readme_example.txt -")
