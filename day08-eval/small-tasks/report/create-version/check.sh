test "$(cat VERSION)" = '1.4.0'
