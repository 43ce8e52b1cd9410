# Creates the pinned conda-forge environment in the user's cache folder, once for all checkouts.
# shellcheck shell=bash
# shellcheck disable=SC2154 # The files that setup.sh sources share their variables.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/unsolved
[[ $platform == linux-64 ]] || cache+=/$platform # One home folder may serve several platforms, as under Rosetta.

# conda-forge does not build Emscripten for Linux on Arm.
can_pin() { [[ $1 != emscripten || $platform != linux-aarch64 ]]; }

pins=$(grep -v '^#' wasm/toolchain/environment.txt)
can_pin emscripten || pins=$(grep -v '^emscripten=' <<<"$pins")
# Named after its pins, so that changing one never alters an environment that another checkout was built with.
environment=$cache/toolchain-$(cksum <<<"$pins" | cut -d ' ' -f 1)

# Each checksum is of the program in conda-forge's package of that version and build, which the release copies.
case $platform in
  linux-64) micromamba_version=2.9.0-0
    micromamba_sha256=366cd9cd8be14df1ab8ed50352a82111082a36686b2d389fdb79a92c3fafb3e3 ;;
  linux-aarch64) micromamba_version=2.9.0-0
    micromamba_sha256=9f93b974adcb4d166996af969b6cd371287d1a3e52733704727884d9b74cb7a7 ;;
  osx-64) micromamba_version=2.5.0-1
    micromamba_sha256=dc7e924d87d4c4c28bfa09e54c1115779099140c411a2766a8e617d8be285501 ;;
  osx-arm64) micromamba_version=2.5.0-1
    micromamba_sha256=1fb48de51d18d07b224ea2bf8d6b3b2e3262512affbcb7e8c0e3fe64b46f3e76 ;;
esac
micromamba_release=https://github.com/mamba-org/micromamba-releases/releases/download/$micromamba_version
micromamba_url=${UNSOLVED_MICROMAMBA_URL:-$micromamba_release/micromamba-$platform}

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
  say "Fetching micromamba (about 20 MB) from $micromamba_url"
  download "$micromamba_url" "$1.part" || die "Could not fetch micromamba." "$advice"
  if [[ $(sha256 <"$1.part") != "$micromamba_sha256" ]]; then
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

# once FOLDER COMMAND...: runs the command that fills the folder, unless this or another run already has. The file
# "ready" is written last, so an interrupted attempt is started afresh.
once() (
  [[ ! -e $1/ready ]] || exit 0
  mkdir -p "$cache"
  exec 9>"$cache/lock"
  lock_descriptor_9 -n || { say "Waiting for another run to finish setting up." && lock_descriptor_9; } || exit
  [[ ! -e $1/ready ]] || exit 0
  "${@:2}"
  touch "$1/ready"
)

# create_environment REASON
create_environment() {
  local packages settings
  read -ra packages <<<"$(tr '\n' ' ' <<<"$pins")"
  say "$1" "Fetching the pinned toolchain from conda-forge, once: about 570 MB, and 3.3 GB on disk." \
    "  What:  ${packages[*]}" "  Where: $environment"
  conda_create "$environment" "${packages[@]}"

  # The package leaves this path unquoted, which breaks clang when it holds a space.
  find "$environment/bin" -name '*.cfg' | while IFS= read -r settings; do
    sed -E 's/^--sysroot=([^"].*)/--sysroot="\1"/' "$settings" >"$settings.new"
    mv "$settings.new" "$settings"
  done
}

create_package() {
  say "Fetching $1 $2 from conda-forge into $cache/$1-$2"
  conda_create "$cache/$1-$2" "$1=$2"
}

# need_package NAME VERSION: one package in an environment of its own, $cache/NAME-VERSION.
need_package() { once "$cache/$1-$2" create_package "$1" "$2"; }
