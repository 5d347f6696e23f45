test -d cache
test -z "$(ls -A cache)"
test "$(cat index.txt)" = "$(printf 'index')"
