test "$(cat poem.txt)" = "$(sed '/^$/d' "$TASK/workspace/poem.txt")"
