test -s supplier.txt || { echo "FAIL: supplier.txt is missing or empty"; exit 1; }
