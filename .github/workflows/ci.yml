name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install LibreOffice for the spreadsheet tests
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends libreoffice-calc
      - run: bash .ci/run
        env:
          GATE_BASE: origin/${{ github.base_ref || 'main' }}
      - name: Show the metric diff
        if: always() && hashFiles('build/gate.md') != ''
        run: cat build/gate.md >> "$GITHUB_STEP_SUMMARY"
