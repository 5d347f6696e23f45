grep -q oolong teas.txt || { echo "FAIL: teas.txt has no oolong"; exit 1; }
