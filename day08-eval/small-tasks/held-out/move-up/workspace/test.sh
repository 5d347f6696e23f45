test -f guide.txt || { echo "FAIL: guide.txt is missing"; exit 1; }
