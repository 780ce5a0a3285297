name: Package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
            app: dist/win-unpacked/Brickyard.exe
          - os: macos-latest
            app: dist/mac-arm64/Brickyard.app/Contents/MacOS/Brickyard
          - os: ubuntu-latest
            app: dist/linux-unpacked/brickyard
            display: xvfb-run --auto-servernum
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm run package
        env:
          # Or a pull request gets no ad hoc signature, and macOS will not start the app.
          CSC_FOR_PULL_REQUEST: true
      - name: Test the packaged app
        # The corpus is not public, and with CI set its absence fails the tests.
        run: env -u CI ${{ matrix.display }} npx playwright test --project=electron
        env:
          BRICKYARD_APP: ${{ matrix.app }}
      - name: Test what differs on Windows
        if: runner.os == 'Windows'
        run: env -u CI npm run test:windows -- --short
      - uses: actions/upload-artifact@v4
        with:
          name: brickyard-${{ runner.os }}
          path: dist/brickyard-*
          if-no-files-found: error
