# shellcheck shell=bash
# Makes the page's three wasm files, which Trunk cannot: the first board's, and the app's in two parts.

readonly WASM_FEATURES=(
  --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext
  --enable-mutable-globals --enable-reference-types --enable-multivalue
)

# A panic names its source file, which for a library lies in the builder's home folder.
hide_builders_folders() {
  local cargo_home=${CARGO_HOME:-$HOME/.cargo} sysroot
  sysroot=$(rustc --print sysroot)
  if [[ $cargo_home$sysroot = *" "* ]]; then
    say "Cargo cannot pass on a path with a space, so $cargo_home will show in the wasm"
    return
  fi
  # Cargo adds these to the flags in .cargo/config.toml.
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="--remap-path-prefix=$cargo_home=/cargo --remap-path-prefix=$sysroot=/rust"
}

# optimise FILE [FLAG...]. The later options are for gzip's sake: they keep like functions alike.
optimise() {
  wasm-opt "$1" --output "$1" "${WASM_FEATURES[@]}" "${@:2}" -Oz \
    --one-caller-inline-max-function-size=20 --flatten --rereloop -Oz -Oz \
    --skip-pass=merge-similar-functions --reorder-functions-by-name --strip-producers
}

order_by_likeness() {
  node scripts/site/order.js "$1"
  wasm-opt "$1" --output "$1" "${WASM_FEATURES[@]}" --reorder-functions-by-name
}

bind() { wasm-bindgen --target web --no-typescript "$@"; }

# make_page_wasm FOLDER: needs the app to have been compiled with the `split` feature.
make_page_wasm() {
  local parts=$1 compiled=${CARGO_TARGET_DIR:-target}/$WASM/page
  cargo build --locked --target "$WASM" --profile page --no-default-features --bin first-board
  bind --out-dir "$parts" "$compiled/first-board.wasm"
  optimise "$parts/first-board_bg.wasm" --zero-filled-memory

  wasm-split-cli --out-name main "$compiled/number-match.wasm" "$parts"
  # The second part calls into the first by exports that wasm-bindgen would drop.
  bind --out-dir "$parts" --keep-lld-exports "$parts/main.wasm"
  optimise "$parts/main_bg.wasm" --zero-filled-memory
  optimise "$parts/split_later.wasm"
  order_by_likeness "$parts/main_bg.wasm"
  order_by_likeness "$parts/split_later.wasm"
}
