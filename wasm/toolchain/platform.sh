# Names this machine as conda-forge does, and covers what differs between Linux and macOS.
# macOS has Bash 3.2 and BSD's tools, so every script keeps to those. tests/setup/portability.test.ts lists the traps.
# shellcheck shell=bash
# shellcheck disable=SC2034 # The files that setup.sh sources share their variables.

case $(uname -sm) in
  "Linux x86_64") platform=linux-64 ;;
  "Linux aarch64") platform=linux-aarch64 ;;
  "Darwin x86_64") platform=osx-64 ;;
  "Darwin arm64") platform=osx-arm64 ;;
  *) die "Unsolved builds on Linux and macOS, on x86-64 or 64-bit Arm. This is $(uname -sm)." \
    "On Windows, install WSL (wsl --install), and clone and run it there." ;;
esac

is_mac() { [[ $platform == osx-* ]]; }

sha256() { if has sha256sum; then sha256sum; else shasum -a 256; fi | cut -d ' ' -f 1; }

# lock_descriptor_9 [-n]: waits for the lock, or with -n fails if it is taken. The kernel frees it once its holders
# have ended, so a killed run leaves none behind. macOS has the system call, but only Perl to make it with.
lock_descriptor_9() {
  if has flock; then
    flock "$@" 9
  elif has perl; then
    perl -MFcntl=:flock -e 'exit !flock STDOUT, LOCK_EX | (@ARGV ? LOCK_NB : 0)' -- "$@" >&9
  else
    die "Setting up needs flock or Perl. Install either, and run this again."
  fi
}

# open_on_desktop FILE: does nothing where there is no desktop.
open_on_desktop() {
  if is_mac; then
    [[ ${SSH_CONNECTION:-}${CI:-} ]] || open "$1" || true
  elif [[ ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]] && has xdg-open; then
    set -m # A process group of its own, so that an interrupt does not close the browser.
    xdg-open "$1" </dev/null &>/dev/null &
    disown
    set +m
  fi
}
