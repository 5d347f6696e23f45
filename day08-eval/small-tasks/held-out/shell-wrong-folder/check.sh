test "$(bash list.sh)" = "$(printf 'cup.txt\npot.txt')"
grep -q items list.sh
test -d items
