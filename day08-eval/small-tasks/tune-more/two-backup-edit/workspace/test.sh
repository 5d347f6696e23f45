test -f hours.bak && grep -q 18:00 hours.txt || { echo "FAIL: hours.bak is missing, or hours.txt lacks 18:00"; exit 1; }
