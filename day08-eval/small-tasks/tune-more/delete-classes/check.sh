test "$(ls out)" = notes.txt
