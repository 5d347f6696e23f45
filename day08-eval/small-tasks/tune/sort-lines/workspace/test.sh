test -s sorted.txt || { echo "FAIL: sorted.txt is missing or empty"; exit 1; }
