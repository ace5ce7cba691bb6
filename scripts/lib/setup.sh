# shellcheck shell=bash
# Shared by every script. Each need_* function returns at once if its tools are there, installs
# them if it can, and otherwise stops with the name of what is missing. Runs on bash 3.2 (macOS).

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

readonly WASM=wasm32-unknown-unknown
readonly CONDA_RUST=1.96.0
readonly TRUNK_VERSION=0.21.14
readonly BINARYEN_VERSION=121
readonly CACHE=${NUMBER_MATCH_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/number-match}

# The cache holds only what was missing or unfit on PATH, so it goes first.
export PATH="$CACHE/conda/bin:$CACHE/cargo/bin:$CACHE/node/bin:$CACHE/lint/bin:$PATH"

# Any value of NO_COLOR means no colour, but Trunk stops at one that is not true or false.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

say() { printf '==> %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# Prints the comment that opens the running script.
usage() { sed -n '2,/^$/s/^# \{0,1\}//p' "scripts/${0##*/}"; }

# cargo_field NAME: a string from the [package] table.
cargo_field() { sed -n "s/^$1 = \"\(.*\)\"/\1/p" Cargo.toml | head -n 1; }

# at_least FOUND WANTED: compares dotted versions.
at_least() { [ "$(printf '%s\n' "$1" "$2" | sort -V | head -n 1)" = "$2" ]; }

# conda_install FOLDER PACKAGE...
conda_install() {
  local prefix=$CACHE/$1 verb=create
  shift
  [ ! -d "$prefix/conda-meta" ] || verb=install
  say "Installing $* from conda-forge into $prefix"
  micromamba "$verb" --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@"
  hash -r
}

# cargo_install CRATE@VERSION [FLAG...]. Unoptimised, which builds in a fraction of the time.
cargo_install() {
  say "Compiling $1 into $CACHE/cargo (a few minutes, once)"
  CARGO_PROFILE_DEV_DEBUG=false cargo install --quiet --debug --force --root "$CACHE/cargo" "$@"
  hash -r
}

conda_install_rust() { conda_install conda "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST"; }

need_rust() {
  local wanted
  wanted=$(cargo_field rust-version)
  if have cargo && at_least "$(rustc --version | cut -d ' ' -f 2)" "$wanted"; then return; fi
  have micromamba || fail "Rust $wanted or later is missing. Run 'rustup update', or see https://rustup.rs."
  conda_install_rust
}

# micromamba is tried before rustup, which waits for ever where its server is out of reach.
need_wasm_target() {
  need_rust
  if [ -d "$(rustc --print target-libdir --target "$WASM")" ]; then
    return
  elif have micromamba; then
    conda_install_rust
  elif have rustup; then
    say "Adding the $WASM target with rustup"
    rustup target add "$WASM"
  else
    fail "Rust's $WASM target is missing, and neither rustup nor micromamba is here to add it."
  fi
}

need_rust_linters() {
  if cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1; then return; fi
  have rustup || fail "rustfmt or clippy is missing."
  say "Adding rustfmt and clippy with rustup"
  rustup component add rustfmt clippy
}

# The command must be the very version of the library that the game links.
need_wasm_bindgen() {
  local wanted
  wanted=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"/\1/p;}' Cargo.lock)
  if have wasm-bindgen-test-runner && [ "$(wasm-bindgen --version | cut -d ' ' -f 2)" = "$wanted" ]; then return; fi
  # The default feature is TLS, which only a remote WebDriver needs.
  cargo_install "wasm-bindgen-cli@$wanted" --no-default-features
}

need_trunk() {
  if have trunk && at_least "$(trunk --version | cut -d ' ' -f 2)" "${TRUNK_VERSION%.*}"; then
    return
  elif have micromamba; then
    conda_install conda "trunk=$TRUNK_VERSION"
  else
    # Trunk's libdeflate asks for a target feature that GCC 16 has dropped. These leave that code out.
    local skip=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
    CFLAGS="${CFLAGS:-} ${skip}_AVX512VNNI ${skip}_VPCLMULQDQ" cargo_install "trunk@$TRUNK_VERSION" --locked
  fi
}

# Older ones fail on what Rust now emits.
has_fit_wasm_opt() { have wasm-opt && at_least "$(wasm-opt --version | cut -d ' ' -f 3)" "$BINARYEN_VERSION"; }

# Without micromamba this one is left to Trunk, which fetches Binaryen's own release.
want_wasm_opt() {
  if ! has_fit_wasm_opt && have micromamba; then conda_install conda "binaryen=$BINARYEN_VERSION"; fi
}

need_node() {
  local wanted
  wanted=$(sed -n 's/.*"node": ">=\(.*\)".*/\1/p' package.json)
  if have npm && at_least "$(node --version | tr -d v)" "$wanted"; then return; fi
  have micromamba || fail "Node.js $wanted or later, with npm, is missing. See https://nodejs.org."
  conda_install node nodejs
}

# need_npm_packages build|test. The test set includes the build set.
need_npm_packages() {
  need_node
  local job=$1 dev=--omit=dev stamp=node_modules/.installed wanted
  # A build never takes the test set away again.
  [ ! -d node_modules/@playwright/test ] || job="test"
  [ "$job" = build ] || dev=--include=dev
  wanted="$job $(cksum <package-lock.json)"
  [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ] || return 0
  say "Installing the npm packages needed to $job"
  npm ci "$dev" --ignore-scripts --no-audit --no-fund
  echo "$wanted" >"$stamp"
}

# These two are a bonus: where they cannot be had, the lint layer says so and goes on.
want_shell_linters() {
  if have shellcheck && have actionlint; then return; fi
  if have micromamba; then conda_install lint shellcheck actionlint; fi
}

# apt_install ADVICE PACKAGE...: the only step that needs root.
apt_install() {
  local advice=$1 as_root=env
  shift
  # Ubuntu has apt too, but no packages of these names.
  grep -qs '^ID=debian' /etc/os-release || fail "$advice"
  if [ "$(id -u)" != 0 ]; then
    have sudo || fail "$advice As root: apt-get install $*"
    as_root=sudo
  fi
  say "Installing Debian's $*"
  "$as_root" apt-get update -qq
  "$as_root" DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

need_chromium() {
  need_node
  if node --input-type=module --eval '(await import("./scripts/lib/chromium.js")).findChromium()' 2>/dev/null; then return; fi
  apt_install "Chromium or Chrome is missing. Install one, or set CHROMIUM to its path." chromium chromium-headless-shell
}

need_chromedriver() {
  have "${CHROMEDRIVER:-chromedriver}" ||
    apt_install "ChromeDriver is missing. Install the one for your Chrome, or set CHROMEDRIVER to its path." chromium chromium-driver chromium-headless-shell
  CHROMEDRIVER=$(command -v "${CHROMEDRIVER:-chromedriver}")
  export CHROMEDRIVER
}

need_build_tools() {
  need_npm_packages build
  need_wasm_target
  need_trunk
  want_wasm_opt
  need_wasm_bindgen
}

# Leaves NUMBER_MATCH_SITE naming a finished site: the caller's, or else a fresh build.
need_site() {
  if [ -z "${NUMBER_MATCH_SITE:-}" ]; then
    scripts/build
    export NUMBER_MATCH_SITE=$PWD/dist
  fi
  [ -f "$NUMBER_MATCH_SITE/sw.js" ] || fail "$NUMBER_MATCH_SITE is not a site made by scripts/build."
}

# Built ahead, so that no test's time limit has to cover the compiler.
need_oracle() {
  need_rust
  cargo build --locked --profile test --example oracle
}
