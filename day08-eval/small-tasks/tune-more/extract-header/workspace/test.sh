test -s header.txt || { echo "FAIL: header.txt is missing or empty"; exit 1; }
