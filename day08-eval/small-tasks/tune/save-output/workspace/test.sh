test -s status.txt || { echo "FAIL: status.txt is missing or empty"; exit 1; }
