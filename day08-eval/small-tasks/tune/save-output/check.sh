test "$(cat status.txt)" = 'kettles: 42'
