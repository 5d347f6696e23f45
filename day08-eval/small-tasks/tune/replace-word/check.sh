test "$(cat letter.txt)" = "$(sed s/Monday/Friday/ "$TASK/workspace/letter.txt")"
