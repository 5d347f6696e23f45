test -s prices-old.csv || { echo "FAIL: prices-old.csv is missing or empty"; exit 1; }
