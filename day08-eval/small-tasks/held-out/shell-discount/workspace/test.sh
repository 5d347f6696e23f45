test "$(bash total.sh)" = 17 || { echo "FAIL: total.sh does not print 17"; exit 1; }
