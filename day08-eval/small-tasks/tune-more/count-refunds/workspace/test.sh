test -s refunds.txt || { echo "FAIL: refunds.txt is missing or empty"; exit 1; }
