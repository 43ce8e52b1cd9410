# Chooses each step's tools: the user's own where they are good enough, and otherwise the pinned ones.
# shellcheck shell=bash
# shellcheck disable=SC2034,SC2154 # The files that setup.sh sources share their variables.

own_path=$PATH

version() { "$1" --version 2>/dev/null | grep -Eo '[0-9]+\.[0-9]+\.[0-9]+' | sed -n 1p; }

# as_number VERSION: 3.1.58 gives 3001058, and no version 0.
as_number() {
  local major minor patch
  IFS=. read -r major minor patch <<<"$1"
  echo $((10#${major:-0} * 1000000 + 10#${minor:-0} * 1000 + 10#${patch:-0}))
}

at_least() { (($(as_number "$(version "$1")") >= $(as_number "$2"))); }

# compiles CONDITION [FLAG...]: whether the C++20 compiler links a program in which the preprocessor's CONDITION holds.
compiles() {
  printf '%s\n' '#include <version>' "#if $1" 'int main() {}' '#endif' |
    "${CXX:-c++}" -std=c++20 "${@:2}" -x c++ - -o /dev/null 2>/dev/null
}

good_enough() {
  if [[ ${UNSOLVED_PINNED:-} ]] && can_pin "$1"; then return 1; fi
  case $1 in
    emscripten) at_least emcc 3.1.58 && has emcmake ;;
    cmake) at_least cmake 3.25 && { has ninja || has make; } ;;
    node-*) at_least node "${1#node-}" && has npm ;;
    c++20) compiles '__cpp_lib_ranges >= 202106L' ;;
    sanitizers) compiles true -fsanitize=address,undefined ;;
    libfuzzer) compiles __cpp_lib_source_location -fsanitize=address,undefined,fuzzer-no-link ;;
    icu) compiles '__has_include(<unicode/uchar.h>)' ;;
    cli11) compiles '__has_include(<CLI/CLI.hpp>)' ;;
    doctest) compiles '__has_include(<doctest/doctest.h>)' ;;
    clang-format) [[ $(version "$1") == 19.* ]] ;; # Each release formats and warns differently.
    shellcheck) at_least shellcheck 0.9 ;;
    *) has "$1" ;;
  esac
}

# need TOOL...: sets up PATH for one step, whatever the steps before it chose. If any tool falls short, the step gets
# the pinned set, because one compiler's libraries do not link with another's. Emscripten brings its own libraries, so
# the user's is kept even then. Sets $pinned (true or false) and $emscripten (the folder that holds emcc).
need() {
  local tool lacking=()
  PATH=$own_path pinned=false emscripten=$environment/bin
  for tool; do
    if ! good_enough "$tool"; then
      can_pin "$tool" || die "conda-forge has no Emscripten for Linux on Arm, and PATH has none from 3.1.58 on." \
        "Install one with emsdk (https://emscripten.org), and run this again."
      lacking+=("$tool")
      # Another Emscripten's settings would lead the pinned one astray.
      [[ $tool != emscripten ]] || unset EM_CONFIG EM_CACHE
    elif [[ $tool == emscripten ]]; then
      emscripten=$(dirname "$(command -v emcmake)")
    fi
  done
  ((${#lacking[@]})) || return 0
  once "$environment" create_environment "No suitable version on PATH: ${lacking[*]}."
  PATH=$environment/bin:$PATH pinned=true
}
