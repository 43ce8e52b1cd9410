# What ./web/play and ./tests/run start from: strict mode, the top of the checkout, and the rest of this folder.
# shellcheck shell=bash source-path=SCRIPTDIR

set -euo pipefail
unset CDPATH
cd -P "$(dirname "${BASH_SOURCE[0]}")/../.."

say() { printf '%s\n' "$@" >&2; }
die() { say "$@" && exit 1; }
has() { command -v "$1" >/dev/null; }
# inside FOLDER COMMAND...: a function, because Bash 3.2's "set -e" carries on past a bare subshell that fails.
inside() { (cd "$1" && "${@:2}"); }

source wasm/toolchain/platform.sh
source wasm/toolchain/environment.sh
source wasm/toolchain/tools.sh
source wasm/toolchain/build.sh
source wasm/toolchain/browsers.sh
