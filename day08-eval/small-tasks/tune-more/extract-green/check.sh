test "$(cat green.txt)" = "$(printf 'sencha green\nmatcha green')"
