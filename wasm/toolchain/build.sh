# The build steps that ./web/play and ./tests/run share. Each does only what is out of date.
# shellcheck shell=bash
# shellcheck disable=SC2154 # The files that setup.sh sources share their variables.

export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# configure FOLDER COMPILER COMMAND...: CMake cannot follow a moved checkout or a change of tools, so a folder that
# was configured in any other way, or only in part, is started afresh.
configure() {
  local folder=$1 compiler=$2 generator="Unix Makefiles" recipe
  shift 2
  if has ninja; then generator=Ninja; fi
  recipe=$(pwd && command -v cmake "$compiler" && "$compiler" --version && echo "$generator $*")
  [[ -f $folder/recipe && $(<"$folder/recipe") == "$recipe" ]] && return
  say "Configuring $folder with $(command -v "$compiler")"
  rm -rf "$folder"
  "$@" -S . -B "$folder" -G "$generator" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON --log-level=WARNING
  echo "$recipe" >"$folder/recipe"
}

# configure_native FOLDER OPTION...: names the libraries that go with the compiler, or CMake would take any near PATH.
configure_native() {
  if $pinned; then
    # conda-forge's compiler does not look for Apple's headers by itself.
    if is_mac; then set -- "$@" -DCMAKE_OSX_SYSROOT=macosx; fi
    CXX=clang++ configure "$1" clang++ cmake -DCMAKE_PREFIX_PATH="$environment" \
      -DCMAKE_BUILD_RPATH="$environment/lib" "${@:2}" # With a run path, its programs work from any shell.
  else
    configure "$1" "${CXX:-c++}" cmake -DCMAKE_PREFIX_PATH="/usr/local;/usr" "${@:2}"
  fi
}

# configure_wasm FOLDER OPTION...
configure_wasm() {
  configure "$1" "$emscripten/emcc" "$emscripten/emcmake" cmake -DCMAKE_BUILD_TYPE=MinSizeRel "${@:2}"
}

# Prints the folder that holds doctest.h. Emscripten must not see the native headers around it.
doctest_folder() {
  if $pinned; then
    echo "$environment/include/doctest"
  else
    "${CXX:-c++}" -E -x c++ - <<<'#include <doctest/doctest.h>' | sed -n 's|^# 1 "\(.*\)/doctest\.h" 1.*|\1|p'
  fi
}

# install_packages FOLDER
install_packages() {
  [[ $(cksum <"$1/package-lock.json") == "$(cat "$1/node_modules/.installed" 2>/dev/null)" ]] && return
  say "Fetching the npm packages in $1/package-lock.json"
  inside "$1" npm ci --include=dev --no-audit --no-fund
  cksum <"$1/package-lock.json" >"$1/node_modules/.installed"
}

# checksums PATH...: a line for each file there. A missing path has none.
checksums() { { find "$@" -name node_modules -prune -o -type f -exec cksum {} + 2>/dev/null || true; } | sort; }

# Runs web/builder, unless what it reads and what it wrote are both as they were last time.
bundle() {
  local out=${UNSOLVED_OUT_DIR:-build} inputs
  inputs=$(echo "${UNSOLVED_URL:-}" &&
    checksums CMakeLists.txt web wasm/{js/*.ts,package} "${UNSOLVED_WASM_DIR:-build/wasm}"/unsolved.{mjs,wasm})
  [[ $(echo "$inputs" && checksums "$out"/{site,package} wasm/js/generated) != "$(cat "$out/bundled" 2>/dev/null)" ]] || return 0
  inside web npm run --silent build
  { echo "$inputs" && checksums "$out"/{site,package} wasm/js/generated; } >"$out/bundled"
}

# Writes build/site and build/package.
build_page() {
  need emscripten cmake
  configure_wasm build/wasm -DBUILD_TESTING=OFF
  cmake --build build/wasm --target unsolved_wasm
  need node-20
  install_packages web
  bundle
}

# Writes build/bin/unsolved.
build_terminal() {
  need cmake c++20 icu cli11
  configure_native build/native -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF
  cmake --build build/native --target unsolved
  mkdir -p build/bin
  install -C build/native/bin/unsolved build/bin/unsolved
}
