test -s public/robots.txt || { echo "FAIL: public/robots.txt is missing or empty"; exit 1; }
