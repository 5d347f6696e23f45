test -s VERSION || { echo "FAIL: VERSION is missing or empty"; exit 1; }
