name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # .ci/library runs the released commit's examples.
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          # The last is the default.
          java-version: |
            25
            17
          cache: maven
      - name: Let bubblewrap make user namespaces
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run

  tags:
    if: github.event_name == 'push'
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    concurrency: tags
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Make and push the day tags, unless main has moved on
        run: |
          [ "$(git ls-remote origin refs/heads/main | cut -f1)" = "$GITHUB_SHA" ] || exit 0
          ./jbang classroom/Course.java tags
          git push --force --atomic origin 'refs/tags/day*:refs/tags/day*'

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      # Each step runs even if an earlier one failed, so that one push shows all that is wrong.
      - name: Demos and stages
        run: |
          failed=0
          for day in day*/; do ./jbang "${day}Agent.java" --demo || failed=1; done
          ./jbang classroom/Course.java build 5 --file day05-context-compaction/TinyAgent.java || failed=1
          exit "$failed"
      - name: Tests
        if: ${{ !cancelled() }}
        run: mvn -B -ntp verify -Dmaven.test.failure.ignore | tee "$RUNNER_TEMP/log" && ! grep -qE '<<< (FAILURE|ERROR)' "$RUNNER_TEMP/log"
      - name: The installed agent
        if: ${{ !cancelled() }}
        run: mvn -B -ntp -q package -DskipTests && day10-full-harness/target/dist/bin/tenday --demo
      - name: The launchers for PowerShell
        if: ${{ !cancelled() && runner.os == 'Windows' }}
        shell: pwsh
        run: |
          .\jbang.cmd day01-raw-loop/Agent.java
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          .\day10-full-harness\target\dist\bin\tenday.cmd --demo
