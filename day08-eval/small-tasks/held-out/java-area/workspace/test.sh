test "$(java Box.java)" = 15 || { echo "FAIL: Box.java does not print 15"; exit 1; }
