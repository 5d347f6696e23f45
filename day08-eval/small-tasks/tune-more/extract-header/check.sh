test "$(cat header.txt)" = "$(printf 'id,tea,cups')"
test "$(wc -l < orders.csv)" -eq 3
