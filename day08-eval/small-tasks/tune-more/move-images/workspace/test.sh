test -f images/cup.png || { echo "FAIL: images/cup.png is missing"; exit 1; }
