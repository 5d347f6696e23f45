test "$(cat teas.txt)" = "$(printf 'assam\nsencha\noolong')"
