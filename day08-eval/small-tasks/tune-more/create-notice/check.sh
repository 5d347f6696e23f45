test "$(cat docs/notice.txt)" = "$(printf 'Closed on Monday')"
