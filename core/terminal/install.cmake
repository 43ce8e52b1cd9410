# Installs the program as the component "terminal", with its own ICU and C++ runtime, and lets CPack archive it.
set(libraries ${CMAKE_INSTALL_LIBDIR}/unsolved)
file(RELATIVE_PATH way_to_libraries ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/unsolved)

set_target_properties(unsolved PROPERTIES INSTALL_RPATH $ORIGIN/${way_to_libraries} INSTALL_REMOVE_ENVIRONMENT_RPATH ON)
install(TARGETS unsolved RUNTIME_DEPENDENCY_SET carried RUNTIME COMPONENT terminal)
install(
  RUNTIME_DEPENDENCY_SET carried
  PRE_INCLUDE_REGEXES ^libicu ^libstdc ^libgcc_s
  PRE_EXCLUDE_REGEXES . # The rest is the C library, which has to be the system's.
  DESTINATION ${libraries}
  COMPONENT terminal)

# install_licence(NAME PATH...): the first of these files that exists.
function(install_licence name)
  foreach(path IN LISTS ARGN)
    if(EXISTS ${path})
      file(REAL_PATH ${path} path)
      install(FILES ${path} RENAME ${name} TYPE DOC COMPONENT terminal)
      return()
    endif()
  endforeach()
  install(CODE "message(WARNING \"Found no text for ${name}. Add it before you hand this on.\")" COMPONENT terminal)
endfunction()

# The texts come from where the libraries do: a conda environment, or the system.
cmake_path(GET ICU_INCLUDE_DIR PARENT_PATH prefix)
install_licence(ICU-LICENSE.txt ${prefix}/share/icu/${ICU_VERSION}/LICENSE)
install_licence(GCC-RUNTIME-EXCEPTION.txt ${prefix}/share/licenses/libstdc++/RUNTIME.LIBRARY.EXCEPTION
                /usr/share/doc/libstdc++6/copyright /usr/share/licenses/libgcc/COPYING.RUNTIME)
install_licence(GPL-3.txt /usr/share/common-licenses/GPL-3 /usr/share/licenses/libgcc/COPYING3)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/NOTICES.txt TYPE DOC COMPONENT terminal)

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME unsolved-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} unsolved terminal /)
include(CPack)
