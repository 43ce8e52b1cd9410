# Size counts for more than anything else here, since the module is in every copy of the page.
set(small -Oz -flto -fno-exceptions -fno-rtti -fno-c++-static-destructors
          -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
target_compile_options(unsolved_core PRIVATE ${small})

# The core with the host's Intl for its Unicode. The module and the tests both link this.
target_sources(unsolved_core PRIVATE unicode_intl.cpp)
target_link_options(unsolved_core PUBLIC -lembind -fno-rtti -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=256KB)

# The bindings are compiled into the executable, because the linker would drop them from a static library.
add_executable(unsolved_wasm bindings.cpp convert.cpp facts.cpp game_bindings.cpp json.cpp progress_bindings.cpp
                             results_bindings.cpp daily_bindings.cpp no_printf.cpp)
unsolved_precompile(unsolved_wasm <emscripten/bind.h>)
target_link_libraries(unsolved_wasm PRIVATE unsolved::core)
target_compile_options(unsolved_wasm PRIVATE ${small})
target_link_options(
  unsolved_wasm
  PRIVATE
  ${small}
  --no-entry
  -Wl,--wrap=siprintf # See no_printf.cpp.
  -sMODULARIZE
  -sEXPORT_ES6
  -sENVIRONMENT=web # The caller passes the binary, so the same glue serves Node.
  -sINCOMING_MODULE_JS_API=wasmBinary,instantiateWasm,locateFile
  -sDYNAMIC_EXECUTION=0 # The page's Content-Security-Policy forbids eval.
  -sFILESYSTEM=0
  -sTEXTDECODER=2
  -sMALLOC=emmalloc
  -sINITIAL_MEMORY=2MB)
set_target_properties(unsolved_wasm PROPERTIES OUTPUT_NAME unsolved SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY
                                                                                ${PROJECT_BINARY_DIR})

# The page's build cuts the module in two with Binaryen's wasm-split, which must be the one that goes with Emscripten.
execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT OUTPUT_FILE ${PROJECT_BINARY_DIR}/binaryen-root
                COMMAND_ERROR_IS_FATAL ANY)
