#!/usr/bin/env bash
# Redraws output/ and the pictures in docs/, and prints the figures that docs/questions.md quotes.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --release --quiet
spawnlab() { target/release/spawnlab --quiet "$@"; }
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# picture NAME PICTURE COMMAND...
picture() {
    echo "== ${*:3}"
    spawnlab "${@:3}" --precision 0.1% --out "$scratch/$1" | sed '/^$/,$d'
    cp "$scratch/$1/$2.png" "docs/pictures/$1.png"
}

# Drawn apart and copied, since a run keeps any file in its way that it did not write itself.
spawnlab figures --out "$scratch/figures"
cp "$scratch"/figures/* output/
q=examples/questions
picture border spawns simulate $q/border.toml
picture cap population simulate $q/cap.toml
picture redstone difference compare $q/redstone.toml $q/redstone.toml --set-b wall=redstone_block
picture roof roof roof $q/roof.toml
picture storage difference compare $q/storage.toml $q/storage.toml --set-b above=stone_slab

# The guides' pictures, at the precision that they show.
guide() {
    spawnlab "${@:3}" --out "$scratch/$1" >/dev/null
    cp "$scratch/$1/$2.png" "docs/pictures/$1.png"
}
guide stays stays simulate examples/farm.litematic
guide timing timing trace examples/circuits/pulse.toml --ticks 30
guide outside outside simulate tests/cases/outpost-world --farm 0 0 0 60 200 60 --precision 2%
guide budget budget roof examples/farm.litematic --budget 400 --lifetime 200
guide curve curve design --want bone=2500 --game 1.21.4 --server paper --no-digging
spawnlab init creeper --game 1.21.4 >"$scratch/creeper.toml"
guide server sweep sweep "$scratch/creeper.toml" --server paper --vary mob_cap=10..70:10 --precision 2% --title "A lower cap"
