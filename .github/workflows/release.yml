# A tag such as v0.2.0 builds the programs, the wheels and the page, and makes a release of them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: windows-latest, target: x86_64-pc-windows-msvc, name: windows, manylinux: "off" }
          - { os: macos-latest, target: aarch64-apple-darwin, name: macos, manylinux: "off" }
          - { os: macos-latest, target: x86_64-apple-darwin, name: macos-intel, manylinux: "off" }
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu, glibc: "2.17", name: linux, manylinux: auto }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, glibc: "2.17", name: linux-arm, manylinux: auto }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: ${{ matrix.target }}
      - id: program
        uses: taiki-e/upload-rust-binary-action@v1
        with:
          bin: spawnlab
          # The runner's own glibc is too new for many servers. Zig's linker has the older ones.
          build-tool: ${{ matrix.glibc && 'cargo-zigbuild' || 'cargo' }}
          target: ${{ matrix.target }}${{ matrix.glibc && format('.{0}', matrix.glibc) || '' }}
          archive: spawnlab-${{ matrix.name }}
          include: README.md,LICENSE-MIT,LICENSE-APACHE,data/font/OFL.txt,examples/farm.litematic
          locked: true
          dry-run: true
          dry-run-intended: true
      - name: The program must need no later glibc
        if: matrix.glibc
        run: scripts/check_glibc.sh target/${{ matrix.target }}/release/spawnlab ${{ matrix.glibc }}
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: ${{ matrix.manylinux }}
          args: --release --locked --manifest-path python/Cargo.toml --out .
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: |
            ${{ steps.program.outputs.archive }}.*
            *.whl

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: wasm32-unknown-unknown
      - run: npm --prefix web ci && npm --prefix web run build
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: web/dist/spawnlab.html

  installs:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run release

  release:
    if: github.ref_type == 'tag'
    needs: [build, page, installs]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - name: The tag must name the crate's version
        run: grep --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
