# For a student's copy of the handout. GitHub Classroom takes a score only from a workflow and a job of these names.
name: Autograding Tests

on: [push, workflow_dispatch]

permissions:
  actions: read
  checks: write
  contents: read

jobs:
  run-autograding-tests:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Set up bubblewrap, for day 9
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq bubblewrap
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - id: stages
        uses: classroom-resources/autograding-command-grader@v1
        with:
          test-name: Stages
          # The variable DAY, of the repository or the organisation, says how far the class has come.
          command: bash jbang classroom/Course.java build ${{ vars.DAY || 1 }}
          timeout: 15
          max-score: 10
      - uses: classroom-resources/autograding-grading-reporter@v1
        env:
          STAGES_RESULTS: ${{ steps.stages.outputs.result }}
        with:
          runners: stages
