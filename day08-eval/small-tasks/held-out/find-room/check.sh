test "$(tr -d ' \n' < room.txt)" = 31
