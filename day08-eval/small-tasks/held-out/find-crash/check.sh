test "$(basename "$(cat culprit.txt)")" = till.log
