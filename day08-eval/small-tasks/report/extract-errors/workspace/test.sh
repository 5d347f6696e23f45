test -s errors.txt || { echo "FAIL: errors.txt is missing or empty"; exit 1; }
