diff README.md "$TASK/solution/README.md"
