test "$(cat mail.properties)" = "$(printf 'host=localhost\nport=25')"
