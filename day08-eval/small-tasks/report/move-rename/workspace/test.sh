test -s guide.md || { echo "FAIL: guide.md is missing or empty"; exit 1; }
