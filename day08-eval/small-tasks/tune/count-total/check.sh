test "$(tr -d ' ' < total.txt)" = 483
