test "$(cat src/open.sh)" = "$(sed 's/2025/2026/' "$TASK/workspace/src/open.sh")"
test "$(cat src/close.sh)" = "$(sed 's/2025/2026/' "$TASK/workspace/src/close.sh")"
