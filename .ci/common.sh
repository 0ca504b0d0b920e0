# shellcheck shell=bash
# What the steps share: where they run, and how they get their tools.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

project=$PWD
target=${CARGO_TARGET_DIR:-$project/target}
# Tools are kept beside the build, so that only the first run installs them.
tools=$target/tools
# The game's tables, its measured rates and players' files. They are no part of the project.
shared=$project/../shared
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# One build serves all the steps, and none is made twice.
export CARGO_INCREMENTAL=0

# The tests that take minutes, and seldom have anything new to say. The step `soak` runs them.
soaks=(each_family_meets_three_rates faults_that_are_planted reference_engine_gives_the_skirt_series two_errors_cover_the_truth)
soak_of_files=most_mobs_die_as_the_builder_meant

# Whether the reference data is there. If not, says which check is skipped.
has_shared() {
    [ -d "$shared" ] && return
    echo "skipped: $1 (no reference data in ../shared)"
    return 1
}

need_python() {
    [ -d "$tools/python" ] || python3 -m venv "$tools/python"
    PATH=$tools/python/bin:$PATH
    pip install --quiet --disable-pip-version-check -r scripts/requirements.txt
}

# Takes Debian packages, each named as the program in it.
need_debian() {
    type -P "$@" >/dev/null && return
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# Puts packages from conda-forge on the path: a name for the set, and then the packages.
need_conda() {
    local prefix=$tools/$1
    shift
    if [ ! -d "$prefix/bin" ]; then
        if ! type -P micromamba >/dev/null; then
            echo "This step needs micromamba, to install: $*" >&2
            exit 1
        fi
        micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@"
    fi
    PATH=$prefix/bin:$PATH
}

need_node() {
    type -P npm >/dev/null || need_conda node nodejs
}

# Sets $SPAWNLAB to the program of the step `test`, unless it names another.
need_program() {
    [ -n "${SPAWNLAB:-}" ] || cargo test --no-run --quiet --test product
    export SPAWNLAB=${SPAWNLAB:-$target/debug/spawnlab}
}

web=wasm32-unknown-unknown
windows=x86_64-pc-windows-msvc

# Where rustup cannot add those two targets, conda-forge's Rust takes its place from here on.
need_rust_targets() {
    rustup target add "$web" "$windows" 2>/dev/null && return
    local rust=1.96.0
    need_conda "rust-$rust" "rust=$rust" "rust-std-$web=$rust" "rust-std-$windows=$rust"
}
