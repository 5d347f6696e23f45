test "$(cat ignore.txt)" = "$(printf 'build\ncache')"
