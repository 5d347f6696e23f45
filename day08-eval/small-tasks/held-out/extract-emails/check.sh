test "$(cat emails.txt)" = "$(printf 'ada@example.com\nbo@example.com\ncleo@example.com')"
