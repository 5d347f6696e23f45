test "$(cat hosts.txt)" = "$(sed '/^#/d' "$TASK/workspace/hosts.txt")"
