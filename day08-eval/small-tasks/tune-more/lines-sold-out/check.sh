test "$(cat menu.txt)" = "$(printf 'assam 3\nsencha 5')"
