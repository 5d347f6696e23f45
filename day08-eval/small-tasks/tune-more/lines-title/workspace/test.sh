grep -q "Shopping list" list.txt || { echo "FAIL: list.txt has no title"; exit 1; }
