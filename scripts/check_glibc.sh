#!/usr/bin/env bash
# Fails if a Linux program needs a later glibc than some version.
# Usage: scripts/check_glibc.sh PROGRAM 2.17
set -euo pipefail

needed=$(objdump -T "$1" | grep -o 'GLIBC_[0-9][0-9.]*' | cut -d_ -f2 | sort -V | tail -n 1)
echo "$1 needs glibc $needed"
[ "$(printf '%s\n' "$needed" "$2" | sort -V | tail -n 1)" = "$2" ]
