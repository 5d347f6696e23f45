grep -qx medium sizes.txt || { echo "FAIL: sizes.txt has no line that says medium"; exit 1; }
