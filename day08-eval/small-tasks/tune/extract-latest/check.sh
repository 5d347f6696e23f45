test "$(cat latest.txt)" = "$(printf 'Bea\nKofi')"
diff -r visits.txt "$TASK/workspace/visits.txt"
