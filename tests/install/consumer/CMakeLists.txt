# Someone else's project. It fetches the engine if it is given ENGINE_URL, and otherwise finds an installed one.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)
enable_testing()

if(ENGINE_URL)
  include(FetchContent)
  FetchContent_Declare(unsolved GIT_REPOSITORY ${ENGINE_URL} GIT_TAG main)
  FetchContent_MakeAvailable(unsolved)
else()
  find_package(unsolved 1.0 REQUIRED) # As a program written for the first release asks.
endif()

# Shared, so that it links only if the engine is position-independent.
add_library(round SHARED round.cpp)
target_link_libraries(round PRIVATE unsolved::core)

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE round)
