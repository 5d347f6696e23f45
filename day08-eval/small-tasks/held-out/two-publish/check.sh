test "$(cat sent/memo.txt sent/welcome.txt)" = "$(printf 'FINAL\nWe open at nine.\nwelcome')"
test ! -e memo.txt
