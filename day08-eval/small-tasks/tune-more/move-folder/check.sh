test "$(cat notes/may.txt)" = "$(printf 'May')"
test "$(cat notes/june.txt)" = "$(printf 'June')"
test ! -e tmp-notes
