test -s docs/notice.txt || { echo "FAIL: docs/notice.txt is missing or empty"; exit 1; }
