grep -qx " *[0-9][0-9]*" unpaid.txt || { echo "FAIL: unpaid.txt does not hold just a number"; exit 1; }
