test "$(cat hours.bak)" = "$(printf 'Open 9:00 to 17:00')"
test "$(cat hours.txt)" = "$(printf 'Open 9:00 to 18:00')"
