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

spawnlab figures
q=examples/questions
picture border spawns simulate $q/border.toml
picture cap population simulate $q/cap.toml
picture redstone difference compare $q/redstone.toml $q/redstone.toml --set-b wall=redstone_block
picture roof roof roof $q/roof.toml
picture storage difference compare $q/storage.toml $q/storage.toml --set-b above=stone_slab
