test -s till.log.1 || { echo "FAIL: till.log.1 is missing or empty"; exit 1; }
