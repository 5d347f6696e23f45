test "$(cat sorted.txt)" = "$(sort "$TASK/workspace/names.txt")"
