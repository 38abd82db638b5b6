name: voices

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/setup
      - run: voicebake lint --format github

  bake:
    needs: lint
    if: github.ref_type != 'tag'
    runs-on: ubuntu-latest
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2]
    env:
      SHARD: ${{ matrix.shard }}
      SHARDS: ${{ strategy.job-total }}
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/setup
        with:
          inference: "true"
      - uses: actions/cache@v5
        with:
          path: ~/.cache/voicebake/models
          key: models-${{ hashFiles('voicebake.toml', 'voicebake/models/*.py') }}
          restore-keys: models-
      - uses: actions/cache/restore@v5
        with:
          path: cache/voicebake.db
          key: lines-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: lines-
      - run: voicebake bake --shard "$SHARD/$SHARDS"
      # A bake that was cut short still holds every line that it finished.
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.shard }}
          path: cache/voicebake.db
          overwrite: true

  merge:
    needs: bake
    if: ${{ !cancelled() && needs.bake.result != 'skipped' }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/setup
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: shards
      - run: |
          voicebake merge shards/*/voicebake.db
          voicebake gc --yes
          voicebake status --format markdown >> "$GITHUB_STEP_SUMMARY"
          voicebake status --format junit -o out/status.xml
          voicebake export --undecided -o out/review.xlsx
          cp cache/voicebake.db out/
      - uses: actions/cache/save@v5
        with:
          path: cache/voicebake.db
          key: lines-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v7
        with:
          name: baked
          path: out/
          overwrite: true

  package:
    needs: lint
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/setup
      - run: |
          voicebake status --check --format github
          voicebake package -o voices.pack
          voicebake verify voices.pack
      - uses: actions/upload-artifact@v7
        with:
          name: pack
          path: voices.pack
