# Builds each platform on its own runner, and packs the SDK, the Godot addon and the Unity package of them all.
name: Packages

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          # A library needs no newer glibc than that of the machine that linked it, so these are the oldest.
          - name: linux-x86-64
            runner: ubuntu-22.04
            options: --target x86_64-unknown-linux-gnu
            suites: c cpp host
          - name: linux-arm
            runner: ubuntu-22.04-arm
            options: --target aarch64-unknown-linux-gnu
            suites: c cpp host
          - name: windows
            runner: windows-2022
            options: --target x86_64-pc-windows-msvc
            suites: c cpp
          # An engine's package has room for one Windows library.
          - name: windows-mingw
            runner: ubuntu-22.04
            options: --target x86_64-pc-windows-gnu --only sdk
          - name: macos
            runner: macos-15
            options: --target universal-apple-darwin
            suites: c cpp
          - name: ios
            runner: macos-15
            options: --target aarch64-apple-ios
          # The runner has an NDK, and sets ANDROID_NDK_HOME.
          - name: android
            runner: ubuntu-24.04
            options: --target aarch64-linux-android
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo xtask dist build parts ${{ matrix.options }}
      - if: matrix.suites
        run: cargo xtask test ${{ matrix.suites }}
      - uses: actions/upload-artifact@v5
        with:
          name: part-${{ matrix.name }}
          path: parts
          if-no-files-found: error
          retention-days: 1

  pack:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v6
        with:
          pattern: part-*
          merge-multiple: true
          path: parts
      - run: cargo xtask dist pack parts
      - uses: actions/upload-artifact@v5
        with:
          name: demeanor
          path: dist
          if-no-files-found: error
