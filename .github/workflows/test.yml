name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: ${{ matrix.script }} on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, script: test, container: "node:20-bookworm" }
          - { os: macos-latest, script: "test:quick", container: "" }
          - { os: windows-latest, script: "test:quick", container: "" }
    runs-on: ${{ matrix.os }}
    # The whole test run takes its browsers and nginx from Debian.
    container: ${{ matrix.container }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
      - if: matrix.container
        name: Let git read a checkout that another user owns
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - if: ${{ !matrix.container }}
        uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          cache-dependency-path: go/go.sum
      - run: npm run ${{ matrix.script }}
