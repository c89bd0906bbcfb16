name: build
on: [push, pull_request]
permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95 && rustup component add clippy rustfmt
      - uses: Swatinem/rust-cache@v2
      - run: scripts/test

  # It runs on every push, as a tag's run can use only the caches of the default branch.
  archive:
    strategy:
      fail-fast: false
      matrix:
        # The Linux program needs a C library as new as that of the machine that built it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.os }}
      - run: scripts/dist
      - uses: actions/upload-artifact@v4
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
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Check that the archives are whole, and are of the tag's version
        run: |
          cat ./*.sha256 > SHA256SUMS
          sha256sum --check SHA256SUMS
          test "$(grep -cF "hot-trail-${GITHUB_REF_NAME#v}-" SHA256SUMS)" = 3
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes ./*.tar.gz ./*.zip SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
