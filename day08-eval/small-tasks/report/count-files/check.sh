test "$(tr -d ' ' < count.txt)" = 3
