test -s podium.txt || { echo "FAIL: podium.txt is missing or empty"; exit 1; }
