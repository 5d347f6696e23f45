test -s culprit.txt || { echo "FAIL: culprit.txt is missing or empty"; exit 1; }
