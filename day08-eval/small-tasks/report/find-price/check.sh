test "$(tr -d ' ' < price.txt)" = 7
