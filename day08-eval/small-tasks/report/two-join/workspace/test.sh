test -s book.txt || { echo "FAIL: book.txt is missing or empty"; exit 1; }
