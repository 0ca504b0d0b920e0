# The steps of .ci/run. Those that need the reference data skip themselves here.
name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run test tables measured

  others:
    strategy:
      fail-fast: false
      matrix:
        step: [lint, manual, python, web]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.step }}
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run ${{ matrix.step }}
