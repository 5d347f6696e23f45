test "$(cat app.log)" = "$(printf 'INFO start\nWARN slow\nINFO stop')"
