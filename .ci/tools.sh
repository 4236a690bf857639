# Installs tools for the scripts that source this. They go in one cache folder, or come from apt.
TOOLS=${YUT_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/dice-yut}
mkdir -p "$TOOLS"

apt_install() {
    local package missing=() sudo
    for package; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    sudo=$( ((EUID == 0)) || echo sudo)
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# conda_env NAME ARGUMENTS...: packages from conda-forge, in $TOOLS/NAME.
conda_env() {
    local folder=$TOOLS/$1
    shift
    [[ $(cat "$folder/.complete" 2>/dev/null) == "$*" ]] && return 0
    command -v micromamba >/dev/null || { echo "Install micromamba, to get: $*" >&2; return 1; }
    rm -rf "$folder"
    micromamba create -q -y -p "$folder" -c conda-forge "$@" >/dev/null
    echo "$*" >"$folder/.complete"
}

# Puts a Rust that can build for wasm on PATH: rustup's if it can get the target, or else conda-forge's.
use_wasm_rust() {
    local target=wasm32-unknown-unknown
    [[ -d $(rustc --print target-libdir --target $target) ]] && return 0
    if [[ ! -d $TOOLS/rust-wasm ]]; then
        $(command -v timeout >/dev/null && echo timeout 30) rustup target add $target && return 0
    fi
    conda_env rust-wasm rust=1.94.0 rust-std-$target=1.94.0
    export PATH=$TOOLS/rust-wasm/bin:$PATH
}
