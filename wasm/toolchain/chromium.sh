# Finds or installs what the browser tests need: Chromium, and fonts for the scripts they type in.
# shellcheck shell=bash

# apt_install WHAT PACKAGE...: fails, and never asks for a password, where apt is not ours to use.
apt_install() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  has apt-get || return 1
  if (($(id -u) != 0)); then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo -n "${as_root[@]}")
  fi
  say "Installing $1 with apt: ${*:2}"
  "${as_root[@]}" apt-get -qq update >&2 || true # One broken source need not stop the install.
  "${as_root[@]}" apt-get -qq install --yes --no-install-recommends "${@:2}" >&2
}

# Prints the first browser that starts: Ubuntu's chromium-browser can be a stub that only asks for a snap.
find_chromium() {
  local browser
  for browser in chromium chromium-browser google-chrome "$(playwright_chromium)"; do
    "$browser" --version &>/dev/null && command -v "$browser" && return
  done
  return 1
}

playwright_chromium() { (cd tests && node -p 'require("@playwright/test").chromium.executablePath()'); }

playwright_install() {
  say "Fetching Playwright's Chromium (about 200 MB)"
  (cd tests && npx playwright install --no-shell chromium >&2)
}

has_fonts() {
  local language
  for language in ar el he hi ja ko ru th und-zsye; do # The last is emoji.
    [[ $(fc-list ":lang=$language" 2>/dev/null) ]] || return 1
  done
}

# Exports CHROMIUM, unless the user has.
need_chromium() {
  [[ ${CHROMIUM:-} ]] || CHROMIUM=$(find_chromium) ||
    CHROMIUM=$(apt_install "Chromium (110 MB, and the libraries it needs)" chromium && find_chromium) ||
    CHROMIUM=$(playwright_install && find_chromium) ||
    die "No Chromium here starts, and none could be installed." \
      "Install Chromium or Chrome, or set CHROMIUM to its path, and run this again."
  export CHROMIUM
  has_fonts || apt_install "fonts (about 80 MB)" fontconfig fonts-noto-{core,cjk,color-emoji} ||
    say "Fonts for some scripts are missing. If tests of non-Latin words fail, install the Noto fonts."
}
