#!/usr/bin/env bash
# Builds the Rust engine into web/generated.
set -euo pipefail
cd "$(dirname "$0")/../.."
source .ci/tools.sh

# wasm-bindgen's own command takes minutes to build, and this is the part of it that we need.
version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | tail -1 | cut -d'"' -f2)
bindgen=$TOOLS/bindgen-$version
if [[ ! -x $bindgen/target/debug/bindgen ]]; then
    mkdir -p "$bindgen/src"
    cat >"$bindgen/Cargo.toml" <<TOML
package = { name = "bindgen", edition = "2024" }
dependencies = { wasm-bindgen-cli-support = "=$version" }
profile.dev.debug = false
workspace = {}
TOML
    cat >"$bindgen/src/main.rs" <<'RUST'
fn main() {
    let paths: Vec<String> = std::env::args().collect();
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(&paths[1]).out_name("engine").typescript(true).omit_default_module_path(false);
    bindgen.remove_name_section(true).remove_producers_section(true);
    bindgen.web(true).unwrap().generate(&paths[2]).unwrap();
}
RUST
    cargo build -q --manifest-path "$bindgen/Cargo.toml" --target-dir "$bindgen/target"
fi

use_wasm_rust
# Panic messages would carry this machine's folders.
RUSTFLAGS="-Ctarget-feature=+simd128 --remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo" \
    cargo build --locked -p 'dice-yut-wasm-*' --profile web --target wasm32-unknown-unknown --target-dir target/wasm
for part in play check; do
    "$bindgen/target/debug/bindgen" target/wasm/wasm32-unknown-unknown/web/dice_yut_wasm_$part.wasm web/generated/$part
done
