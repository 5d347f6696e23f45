test "$(tr -d ' \n' < words.txt)" = 11
