# For a student's copy of the handout: each push runs the stages.
name: Stages

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  stages:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Set up bubblewrap, for day 9
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq bubblewrap
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Run the stages
        env:
          # This variable, of the repository or the organisation, says how far the class has come.
          DAY: ${{ vars.DAY || 1 }}
        run: bash jbang classroom/Course.java build "$DAY"
