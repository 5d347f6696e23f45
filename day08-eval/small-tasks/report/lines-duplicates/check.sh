test "$(sort guests.txt)" = "$(printf 'Ada\nLin\nOmar')"
