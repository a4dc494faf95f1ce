name: test
on: [push, pull_request]
permissions:
  contents: read
env:
  CMAKE_POLICY_VERSION_MINIMUM: "3.5"
jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95
      - if: runner.os == 'Linux'
        run: tools/test
      # The tests in tests/it drive X11 and a POSIX shell.
      - if: runner.os != 'Linux'
        run: cargo test --locked --package flagstone --features bundled --lib
      - run: cargo build --locked --release --package flagstone --features bundled
      - run: target/release/flagstone qa test --refs tests/frames
      - run: target/release/flagstone digest --replay tests/walkthrough.replay > digest.txt
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: digest.txt
  agree:
    needs: test
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v4
      - run: diff ubuntu-latest/digest.txt windows-latest/digest.txt
      - run: diff ubuntu-latest/digest.txt macos-latest/digest.txt
