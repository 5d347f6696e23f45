test "$(tr -d ' \n' < unpaid.txt)" = 3
