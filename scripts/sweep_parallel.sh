#!/usr/bin/env bash
# Runs a sweep in shards with GNU parallel, and merges them into DIR/all. Run it again to go on after a stop.
#
# Usage: scripts/sweep_parallel.sh SHARDS DIR INPUT --vary NAME=VALUES...
#
# SPAWNLAB names the program. For several machines that share DIR, set PARALLEL="--sshlogin a,b --workdir .".
set -euo pipefail
[ $# -ge 4 ] || { sed -n 2,6p "$0" >&2; exit 2; }
shards=$1 folder=$2 spawnlab=${SPAWNLAB:-spawnlab}
shift 2

# The replacement string is one that no scene value holds, since the usual {} is also TOML.
seq "$shards" | parallel --quote --halt soon,fail=1 -I @shard@ \
    "$spawnlab" sweep "$@" --shard "@shard@/$shards" --out "$folder/@shard@" --threads 1 --quiet >/dev/null
folders=()
for shard in $(seq "$shards"); do folders+=("$folder/$shard"); done
"$spawnlab" merge "${folders[@]}" --out "$folder/all"
