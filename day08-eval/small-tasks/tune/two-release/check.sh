test "$(cat VERSION)" = '3.1'
test "$(cat CHANGES)" = "$(printf '3.0 released\n3.1 released')"
