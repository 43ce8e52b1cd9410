# Finds or installs what the browser tests need: Chromium, Firefox, WebKit, and fonts for the scripts they type in.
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

# first_that_starts PROGRAM...: prints its path. Ubuntu's browsers can be stubs that only ask for a snap.
first_that_starts() {
  local browser
  for browser; do
    "$browser" --version &>/dev/null && command -v "$browser" && return
  done
  return 1
}

find_chromium() { first_that_starts chromium chromium-browser google-chrome "$(playwright_chromium)"; }
find_firefox() { first_that_starts firefox-esr firefox; }
find_webkit() { has Xvfb && command -v WebKitWebDriver; }

# find_or_install BROWSER WHAT PACKAGE...: prints the browser's path.
find_or_install() { "find_$1" || { apt_install "${@:2}" && "find_$1"; }; }

playwright_chromium() { inside tests node -p 'require("@playwright/test").chromium.executablePath()'; }

playwright_install() {
  say "Fetching Playwright's Chromium (about 200 MB)"
  inside tests npx playwright install --no-shell chromium >&2
}

has_fonts() {
  local language
  for language in ar el he hi ja ko ru th und-zsye; do # The last is emoji.
    [[ $(fc-list ":lang=$language" 2>/dev/null) ]] || return 1
  done
}

need_fonts() {
  is_mac || has_fonts || apt_install "fonts (about 80 MB)" fontconfig fonts-noto-{core,cjk,color-emoji} ||
    say "Fonts for some scripts are missing. If tests of non-Latin words fail, install the Noto fonts."
}

get_chromium() {
  find_or_install chromium "Chromium (110 MB, and the libraries it needs)" chromium ||
    { playwright_install && find_chromium; }
}

# Exports CHROMIUM, unless the user has.
need_chromium() {
  [[ ${CHROMIUM:-} ]] || CHROMIUM=$(get_chromium) ||
    die "No Chromium here starts, and none could be installed." \
      "Install Chromium or Chrome, or set CHROMIUM to its path, and run this again."
  export CHROMIUM
  need_fonts
}

# Exports CHROMIUM, FIREFOX and WEBKIT_DRIVER, unless the user has. One that cannot be had is left empty and named in
# $skipped_browsers, or with CI=true is an error.
need_browsers() {
  local missing=()
  [[ ${CHROMIUM:-} ]] || CHROMIUM=$(get_chromium) || missing+=(Chromium)
  [[ ${FIREFOX:-} ]] || FIREFOX=$(find_or_install firefox Firefox firefox-esr) || missing+=(Firefox)
  [[ ${WEBKIT_DRIVER:-} ]] || WEBKIT_DRIVER=$(find_or_install webkit WebKit webkit2gtk-driver xvfb) ||
    missing+=(WebKit)
  export CHROMIUM FIREFOX WEBKIT_DRIVER
  skipped_browsers=${missing[*]:-}
  skipped_browsers=${skipped_browsers// /, }
  if [[ $skipped_browsers ]]; then
    say "Not found, and could not be installed: $skipped_browsers." \
      "Debian's packages are chromium, firefox-esr, and webkit2gtk-driver with xvfb." \
      "To use a copy elsewhere, set CHROMIUM, FIREFOX or WEBKIT_DRIVER to its path."
    [[ ${CI:-} != true ]] || die "With CI=true, all three browsers are required."
    ((${#missing[@]} < 3)) || die "At least one browser is required."
  fi
  need_fonts
}
