test "$(cat supplier.txt)" = Hillside
