# Installs the engine as the component "core", for find_package(unsolved).
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(headers ${CMAKE_INSTALL_INCLUDEDIR}/unsolved) # Includes begin with "core/", too common a name to stand alone.
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/unsolved)

set_target_properties(unsolved_core PROPERTIES EXPORT_NAME core)
install(TARGETS unsolved_core EXPORT unsolved-targets COMPONENT core INCLUDES DESTINATION ${headers})
install(
  DIRECTORY ${CMAKE_CURRENT_LIST_DIR}
  DESTINATION ${headers}
  COMPONENT core
  FILES_MATCHING
  PATTERN *.h
  PATTERN terminal EXCLUDE)
install(EXPORT unsolved-targets NAMESPACE unsolved:: DESTINATION ${package} COMPONENT core)

find_package(ICU REQUIRED QUIET COMPONENTS uc)
string(REGEX MATCH "^[0-9]+" icu_major ${ICU_VERSION})
configure_file(${CMAKE_CURRENT_LIST_DIR}/unsolved-config.cmake.in unsolved-config.cmake @ONLY)
write_basic_package_version_file(unsolved-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/unsolved-config.cmake ${PROJECT_BINARY_DIR}/unsolved-config-version.cmake
        DESTINATION ${package} COMPONENT core)
