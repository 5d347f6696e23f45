test "$(cat sizes.txt)" = "$(printf 'small\nmedium\nlarge')"
