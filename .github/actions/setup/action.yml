name: Set up voicebake
description: Installs voicebake and puts it on the path.
inputs:
  inference:
    description: Also compile the inference library. Only a bake needs it.
    default: "false"
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v7
      with:
        python-version: "3.11"
    # The library is compiled for the runner's own instructions, and runners differ. With the CPU's flags in the key
    # and no restore-keys, a build is only ever restored onto a CPU that can run it.
    - id: cpu
      shell: bash
      run: echo "flags=$(grep -m1 -E '^(flags|Features)' /proc/cpuinfo | sha256sum | cut -c1-16)" >> "$GITHUB_OUTPUT"
    - uses: actions/cache@v5
      with:
        path: .venv
        key: venv-${{ inputs.inference }}-${{ runner.os }}-${{ steps.cpu.outputs.flags }}-${{ steps.python.outputs.python-version }}-${{ hashFiles('requirements.lock', 'pyproject.toml') }}
    - shell: bash
      env:
        TARGET: ${{ inputs.inference == 'true' && 'install' || 'install-without-inference' }}
      run: |
        make "$TARGET"
        echo "$PWD/.venv/bin" >> "$GITHUB_PATH"
