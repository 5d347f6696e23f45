test -s answer.txt || { echo "FAIL: answer.txt is missing or empty"; exit 1; }
