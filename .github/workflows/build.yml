name: build
on: [push, pull_request]
permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup default 1.95 && rustup component add clippy rustfmt
      - uses: Swatinem/rust-cache@v2
      - run: scripts/test

  # It runs on every push, as a tag's run can use only the caches of the default branch.
  archive:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The Linux program needs a C library as new as the one it was built with, so that is old.
          - os: ubuntu-latest
            container: ubuntu:22.04
          - os: windows-latest
          - os: macos-latest
          - os: macos-15-intel
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - if: matrix.container
        run: apt-get update && apt-get install -y build-essential ca-certificates curl git
      - uses: actions/checkout@v6
      # Unlike the runners, the container has no rustup.
      - uses: dtolnay/rust-toolchain@master
        with:
          toolchain: "1.95"
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.os }}
      - run: scripts/dist
      - uses: actions/upload-artifact@v6
        with:
          name: hot-trail-${{ matrix.os }}
          if-no-files-found: error
          path: |
            target/dist/*.tar.gz
            target/dist/*.zip
            target/dist/*.sha256

  publish:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, archive]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Check that the archives are whole, and are of the tag's version
        run: |
          cat ./*.sha256 > SHA256SUMS
          sha256sum --check SHA256SUMS
          test "$(grep -cF "hot-trail-${GITHUB_REF_NAME#v}-" SHA256SUMS)" = 4
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes ./*.tar.gz ./*.zip SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
