test "$(tr -d ' \n' < refunds.txt)" = '4'
