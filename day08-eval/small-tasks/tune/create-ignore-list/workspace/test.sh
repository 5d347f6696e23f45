test -s ignore.txt || { echo "FAIL: ignore.txt is missing or empty"; exit 1; }
