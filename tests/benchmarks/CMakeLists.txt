# Built by ./run, natively and as Wasm. It is no test, so an ordinary build leaves it out.
add_executable(play_rounds EXCLUDE_FROM_ALL play_rounds.cpp)
target_link_libraries(play_rounds PRIVATE unsolved::core)
if(EMSCRIPTEN)
  # With the flags of the module that ships.
  target_compile_options(play_rounds PRIVATE $<TARGET_PROPERTY:unsolved_wasm,COMPILE_OPTIONS>)
  target_link_options(play_rounds PRIVATE $<TARGET_PROPERTY:unsolved_wasm,COMPILE_OPTIONS> -sENVIRONMENT=node
                      -sMALLOC=emmalloc)
endif()
