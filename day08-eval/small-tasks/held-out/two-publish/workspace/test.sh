grep -q FINAL sent/memo.txt || { echo "FAIL: sent/memo.txt is missing, or does not say FINAL"; exit 1; }
