test "$(cat base.css)" = "$(printf 'h1 { color: navy; }')"
test "$(cat print.css)" = "$(printf 'p { color: black; }\na { color: navy; }')"
test "$(cat notes.txt)" = "$(printf 'We tried teal first.')"
