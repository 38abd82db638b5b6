# Written by `make workflow`. It lints and bakes every change, and packages on a tag.
name: voices

on:
  push:
    branches: ["**"]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:
  # Renews the artifact with the undecided lines before it expires.
  schedule:
    - cron: "17 4 1,15 * *"

permissions:
  actions: read
  contents: read
  pull-requests: read

env:
  # What pip installs. Change it to upgrade.
  VOICEBAKE: "."
  VOICEBAKE_PROJECT: "."

defaults:
  run:
    shell: bash

jobs:
  lint:
    # Any other branch is baked in its pull request.
    if: github.event_name != 'push' || github.ref_type == 'tag' || github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Work out the cache keys
        id: keys
        run: |
          digest() { sha256sum | cut -c1-16; }
          version=$(cat pyproject.toml requirements.lock voicebake/engine/*.cpp voicebake/engine/*.cmake | digest)
          machine=$({ python -VV; command -v python; pwd; } | digest)
          echo "venv=$version-$machine" >> "$GITHUB_OUTPUT"
      - id: venv
        uses: actions/cache/restore@v5
        with:
          path: .voicebake-venv
          key: voicebake-plain-${{ steps.keys.outputs.venv }}
      - name: Install voicebake, without the inference library
        run: |
          venv=$PWD/.voicebake-venv
          if [ ! -f "$venv/installed" ]; then
            python -m venv "$venv"
            "$venv/bin/pip" install --no-deps --editable "$VOICEBAKE"
            sed -n '/extra ==/d; /llama-cpp-python/d; s/^Requires-Dist: //p' "$venv"/lib/*/site-packages/voicebake-*/METADATA > "$venv/needs"
            find "$venv" -path '*/voicebake/starter/requirements.lock' -exec cat {} + > "$venv/pins"
            "$venv/bin/pip" install -r "$venv/needs" -c "$venv/pins"
            touch "$venv/installed"
          fi
          echo "$venv/bin" >> "$GITHUB_PATH"
      # Saved now, since actions/cache would save only if the whole job succeeded.
      - if: steps.venv.outputs.cache-hit != 'true'
        uses: actions/cache/save@v5
        with:
          path: .voicebake-venv
          key: ${{ steps.venv.outputs.cache-primary-key }}
      - run: voicebake lint --format github

  bake:
    needs: lint
    if: github.ref_type != 'tag'
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2]
    env:
      SHARD: ${{ matrix.shard }}
      SHARDS: ${{ strategy.job-total }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      # The inference library is compiled for the runner's CPU and crashes on another, so its flags are in the key.
      - name: Work out the cache keys
        id: keys
        run: |
          digest() { sha256sum | cut -c1-16; }
          version=$(cat pyproject.toml requirements.lock voicebake/engine/*.cpp voicebake/engine/*.cmake | digest)
          machine=$({ python -VV; command -v python; pwd; grep -m1 -E '^(flags|Features)' /proc/cpuinfo; } | digest)
          echo "venv=$version-$machine" >> "$GITHUB_OUTPUT"
          models=$(sed -nE '/^\s*(model|entailment)\s*=/p' "$VOICEBAKE_PROJECT/voicebake.toml" | digest)
          echo "models=$version-$models-$(git rev-parse HEAD:voicebake/models)" >> "$GITHUB_OUTPUT"
      - id: venv
        uses: actions/cache/restore@v5
        with:
          path: .voicebake-venv
          key: voicebake-inference-${{ steps.keys.outputs.venv }}
      - name: Install voicebake
        run: |
          venv=$PWD/.voicebake-venv
          if [ ! -f "$venv/installed" ]; then
            python -m venv "$venv"
            "$venv/bin/pip" install --no-deps --editable "$VOICEBAKE"
            sed -n '/extra ==/d; s/^Requires-Dist: //p' "$venv"/lib/*/site-packages/voicebake-*/METADATA > "$venv/needs"
            find "$venv" -path '*/voicebake/starter/requirements.lock' -exec cat {} + > "$venv/pins"
            # Some versions of GCC optimise away the set-up of Intel's AMX tiles, and a bake then has to go without them.
            if grep -q amx_int8 /proc/cpuinfo; then export CXXFLAGS="-fno-tree-dse -fno-dse"; fi
            package=$("$venv/bin/python" -c 'import voicebake; print(voicebake.__path__[0])')
            export CMAKE_ARGS="-DLLAVA_BUILD=OFF '-DCMAKE_PROJECT_llama.cpp_INCLUDE=$package/engine/quick_build.cmake'"
            "$venv/bin/pip" install -r "$venv/needs" -c "$venv/pins"
            touch "$venv/installed"
          fi
          echo "$venv/bin" >> "$GITHUB_PATH"
      # Saved now, since actions/cache would save only if the whole job succeeded.
      - if: steps.venv.outputs.cache-hit != 'true'
        uses: actions/cache/save@v5
        with:
          path: .voicebake-venv
          key: ${{ steps.venv.outputs.cache-primary-key }}
      - id: models
        uses: actions/cache/restore@v5
        with:
          path: ~/.cache/voicebake/models
          key: voicebake-models-${{ steps.keys.outputs.models }}
          restore-keys: voicebake-models-
      - name: Download the models
        run: voicebake models pull
      # Saved now, since actions/cache would save only if the whole job succeeded.
      - if: steps.models.outputs.cache-hit != 'true'
        uses: actions/cache/save@v5
        with:
          path: ~/.cache/voicebake/models
          key: ${{ steps.models.outputs.cache-primary-key }}
      # Lines are kept in artifacts: GitHub drops a cache after a quiet week, and hides a pull request's from its base.
      - name: Take the lines of this branch, the default branch and merged pull requests
        env:
          GH_TOKEN: ${{ github.token }}
          BRANCH: ${{ github.head_ref || github.ref_name }}
          DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
        run: |
          merged=$(gh api "repos/$GITHUB_REPOSITORY/pulls?state=closed&sort=updated&direction=desc&per_page=10" |
            jq '[.[] | select(.merged_at) | .head.sha]')
          runs=$(gh api --paginate "repos/$GITHUB_REPOSITORY/actions/artifacts?name=baked&per_page=100" |
            jq --slurp --argjson merged "$merged" '
              [.[].artifacts[] | select(.expired | not) | .workflow_run + {created_at}
                | select(.head_repository_id == .repository_id)
                | select(IN(.head_branch; env.BRANCH, env.DEFAULT_BRANCH) or IN(.head_sha; $merged[]))]
              | group_by(.head_branch)[] | max_by(.created_at).id')
          for run in $runs; do
            gh run download "$run" --repo "$GITHUB_REPOSITORY" --name baked --dir "$RUNNER_TEMP/baked/$run"
            voicebake merge "$RUNNER_TEMP/baked/$run/voicebake.db" || echo "::warning::Run $run has no lines to take."
          done
      - run: voicebake bake --shard "$SHARD/$SHARDS"
        timeout-minutes: 300
      # A bake that was cut short still holds every line that it finished.
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.shard }}
          path: "cache/voicebake.db"
          if-no-files-found: ignore
          overwrite: true

  merge:
    needs: bake
    if: ${{ !cancelled() && needs.bake.result != 'skipped' }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Work out the cache keys
        id: keys
        run: |
          digest() { sha256sum | cut -c1-16; }
          version=$(cat pyproject.toml requirements.lock voicebake/engine/*.cpp voicebake/engine/*.cmake | digest)
          machine=$({ python -VV; command -v python; pwd; } | digest)
          echo "venv=$version-$machine" >> "$GITHUB_OUTPUT"
      - id: venv
        uses: actions/cache/restore@v5
        with:
          path: .voicebake-venv
          key: voicebake-plain-${{ steps.keys.outputs.venv }}
      - name: Install voicebake, without the inference library
        run: |
          venv=$PWD/.voicebake-venv
          if [ ! -f "$venv/installed" ]; then
            python -m venv "$venv"
            "$venv/bin/pip" install --no-deps --editable "$VOICEBAKE"
            sed -n '/extra ==/d; /llama-cpp-python/d; s/^Requires-Dist: //p' "$venv"/lib/*/site-packages/voicebake-*/METADATA > "$venv/needs"
            find "$venv" -path '*/voicebake/starter/requirements.lock' -exec cat {} + > "$venv/pins"
            "$venv/bin/pip" install -r "$venv/needs" -c "$venv/pins"
            touch "$venv/installed"
          fi
          echo "$venv/bin" >> "$GITHUB_PATH"
      # Saved now, since actions/cache would save only if the whole job succeeded.
      - if: steps.venv.outputs.cache-hit != 'true'
        uses: actions/cache/save@v5
        with:
          path: .voicebake-venv
          key: ${{ steps.venv.outputs.cache-primary-key }}
      # Lines are kept in artifacts: GitHub drops a cache after a quiet week, and hides a pull request's from its base.
      - name: Take the lines of this branch, the default branch and merged pull requests
        env:
          GH_TOKEN: ${{ github.token }}
          BRANCH: ${{ github.head_ref || github.ref_name }}
          DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
        run: |
          merged=$(gh api "repos/$GITHUB_REPOSITORY/pulls?state=closed&sort=updated&direction=desc&per_page=10" |
            jq '[.[] | select(.merged_at) | .head.sha]')
          runs=$(gh api --paginate "repos/$GITHUB_REPOSITORY/actions/artifacts?name=baked&per_page=100" |
            jq --slurp --argjson merged "$merged" '
              [.[].artifacts[] | select(.expired | not) | .workflow_run + {created_at}
                | select(.head_repository_id == .repository_id)
                | select(IN(.head_branch; env.BRANCH, env.DEFAULT_BRANCH) or IN(.head_sha; $merged[]))]
              | group_by(.head_branch)[] | max_by(.created_at).id')
          for run in $runs; do
            gh run download "$run" --repo "$GITHUB_REPOSITORY" --name baked --dir "$RUNNER_TEMP/baked/$run"
            voicebake merge "$RUNNER_TEMP/baked/$run/voicebake.db" || echo "::warning::Run $run has no lines to take."
          done
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: .voicebake-shards
      - run: |
          mkdir -p .voicebake-shards voicebake-out
          find .voicebake-shards -name voicebake.db -exec voicebake merge {} +
          voicebake gc --yes
          voicebake status --format markdown >> "$GITHUB_STEP_SUMMARY"
          voicebake status --format junit -o voicebake-out/status.xml
          voicebake export --undecided -o voicebake-out/review.xlsx
          if [ -f "$VOICEBAKE_PROJECT/cache/voicebake.db" ]; then
            cp "$VOICEBAKE_PROJECT/cache/voicebake.db" voicebake-out/
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: baked
          path: voicebake-out/
          overwrite: true

  package:
    needs: lint
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Work out the cache keys
        id: keys
        run: |
          digest() { sha256sum | cut -c1-16; }
          version=$(cat pyproject.toml requirements.lock voicebake/engine/*.cpp voicebake/engine/*.cmake | digest)
          machine=$({ python -VV; command -v python; pwd; } | digest)
          echo "venv=$version-$machine" >> "$GITHUB_OUTPUT"
      - id: venv
        uses: actions/cache/restore@v5
        with:
          path: .voicebake-venv
          key: voicebake-plain-${{ steps.keys.outputs.venv }}
      - name: Install voicebake, without the inference library
        run: |
          venv=$PWD/.voicebake-venv
          if [ ! -f "$venv/installed" ]; then
            python -m venv "$venv"
            "$venv/bin/pip" install --no-deps --editable "$VOICEBAKE"
            sed -n '/extra ==/d; /llama-cpp-python/d; s/^Requires-Dist: //p' "$venv"/lib/*/site-packages/voicebake-*/METADATA > "$venv/needs"
            find "$venv" -path '*/voicebake/starter/requirements.lock' -exec cat {} + > "$venv/pins"
            "$venv/bin/pip" install -r "$venv/needs" -c "$venv/pins"
            touch "$venv/installed"
          fi
          echo "$venv/bin" >> "$GITHUB_PATH"
      # Saved now, since actions/cache would save only if the whole job succeeded.
      - if: steps.venv.outputs.cache-hit != 'true'
        uses: actions/cache/save@v5
        with:
          path: .voicebake-venv
          key: ${{ steps.venv.outputs.cache-primary-key }}
      - run: |
          voicebake status --check --format github
          voicebake package -o voicebake-out/voices.pack
          voicebake verify voicebake-out/voices.pack
      - uses: actions/upload-artifact@v7
        with:
          name: pack
          path: voicebake-out/
