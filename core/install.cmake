# Installs the engine as the component "core", for find_package(unsolved).
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(headers ${CMAKE_INSTALL_INCLUDEDIR}/unsolved) # Includes begin with "core/", too common a name to stand alone.
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/unsolved)

set_target_properties(unsolved_core PROPERTIES EXPORT_NAME core)
install(TARGETS unsolved_core EXPORT unsolved-targets COMPONENT core INCLUDES DESTINATION ${headers})
# The public headers. Every other one is internal, and free to change.
set(installed_headers
    base/contains.h
    base/random.h
    base/result.h
    base/turn.h
    game/attempt.h
    game/level.h
    game/move.h
    game/points.h
    game/settings.h
    game/view.h
    hangman/round.h
    hangman/unsolved.h
    scramble/challenge.h
    scramble/judge.h
    scramble/level.h
    scramble/round.h
    scramble/tiles.h
    session/consistency.h
    session/count.h
    session/save.h
    session/session.h
    session/teams.h
    session/view.h
    spell/round.h
    text/alphabet.h
    text/language.h
    text/unicode.h
    text/utf8.h
    text/words.h
    words/deck.h
    words/keys.h
    words/rude_words.h
    words/word_list.h
    worksheet/worksheet.h)
foreach(header IN LISTS installed_headers)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${CMAKE_CURRENT_LIST_DIR}/${header} DESTINATION ${headers}/core/${folder} COMPONENT core)
endforeach()
install(EXPORT unsolved-targets NAMESPACE unsolved:: DESTINATION ${package} COMPONENT core)

find_package(ICU REQUIRED QUIET COMPONENTS uc)
string(REGEX MATCH "^[0-9]+" icu_major ${ICU_VERSION})
configure_file(${CMAKE_CURRENT_LIST_DIR}/unsolved-config.cmake.in unsolved-config.cmake @ONLY)
write_basic_package_version_file(unsolved-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/unsolved-config.cmake ${PROJECT_BINARY_DIR}/unsolved-config-version.cmake
        DESTINATION ${package} COMPONENT core)
