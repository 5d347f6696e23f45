test -s teas.txt || { echo "FAIL: teas.txt is missing or empty"; exit 1; }
