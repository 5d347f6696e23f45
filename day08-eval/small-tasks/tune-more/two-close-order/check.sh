test "$(cat done.txt)" = "$(printf 'order 11\norder 12')"
test ! -e order-12.txt
