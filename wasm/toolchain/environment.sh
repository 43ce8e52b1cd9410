# Creates the pinned conda-forge environment in the user's cache folder, once for all checkouts.
# shellcheck shell=bash

cache=${XDG_CACHE_HOME:-$HOME/.cache}/unsolved
pins=$(grep -v '^#' wasm/toolchain/environment.txt)
# Named after its pins, so that changing one never alters an environment that another checkout was built with.
environment=$cache/toolchain-$(cksum <<<"$pins" | cut -d ' ' -f 1)

micromamba_release=https://github.com/mamba-org/micromamba-releases/releases/download/2.9.0-0
micromamba_url=${UNSOLVED_MICROMAMBA_URL:-$micromamba_release/micromamba-linux-64}
# Taken from conda-forge's package of the same version and build, whose program the release copies.
micromamba_sha256=366cd9cd8be14df1ab8ed50352a82111082a36686b2d389fdb79a92c3fafb3e3

# download URL FILE
download() {
  if has curl; then
    curl --fail --silent --show-error --location --connect-timeout 30 --output "$2" "$1"
  elif has wget; then
    wget --no-verbose --timeout 30 --tries 1 --output-document "$2" "$1"
  else
    say "Neither curl nor wget is installed." && return 1
  fi
}

# fetch_micromamba FILE: the file appears only once it is whole and has the pinned checksum.
fetch_micromamba() {
  local advice="Install micromamba, mamba or conda, and run this again."
  [[ $(uname -sm) == "Linux x86_64" ]] || die "micromamba is fetched only for Linux on x86-64." "$advice"
  say "Fetching micromamba (18 MB) from $micromamba_url"
  download "$micromamba_url" "$1.part" || die "Could not fetch micromamba." "$advice"
  if [[ $(sha256sum <"$1.part") != "$micromamba_sha256 "* ]]; then
    rm "$1.part"
    die "The micromamba that arrived has the wrong checksum, so it was deleted." "$advice"
  fi
  chmod +x "$1.part"
  mv "$1.part" "$1"
}

# conda_create FOLDER PACKAGE...
conda_create() (
  if ! installer=$(command -v micromamba || command -v mamba || command -v conda); then
    installer=$cache/micromamba
    [[ -x $installer ]] || fetch_micromamba "$installer"
    export MAMBA_ROOT_PREFIX=$cache/mamba
  fi
  rm -rf "$1"
  "$installer" create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}" >&2 ||
    die "Could not create the toolchain. Check the network and the disk, and run this again."
)

# create_environment REASON: the file "ready" is written last, so an interrupted attempt is started afresh.
create_environment() (
  mkdir -p "$cache"
  exec 9>"$cache/lock"
  flock --nonblock 9 || { say "Waiting for another run to finish setting up." && flock 9; }
  [[ ! -e $environment/ready ]] || return 0

  mapfile -t packages <<<"$pins"
  say "$1" "Fetching the pinned toolchain from conda-forge, once: about 570 MB, and 3.3 GB on disk." \
    "  What:  ${packages[*]}" "  Where: $environment"
  conda_create "$environment" "${packages[@]}"

  # The package leaves this path unquoted, which breaks clang when it holds a space.
  sed -i -E 's/^--sysroot=(.*)/--sysroot="\1"/' "$environment"/bin/*.cfg
  touch "$environment/ready"
)

# need_package NAME VERSION: one package in an environment of its own, $cache/NAME-VERSION.
need_package() {
  [[ ! -e $cache/$1-$2/ready ]] || return 0
  say "Fetching $1 $2 from conda-forge into $cache/$1-$2"
  mkdir -p "$cache"
  conda_create "$cache/$1-$2" "$1=$2"
  touch "$cache/$1-$2/ready"
}
