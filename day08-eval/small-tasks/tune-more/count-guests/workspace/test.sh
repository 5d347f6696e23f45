grep -qx " *[0-9][0-9]*" count.txt || { echo "FAIL: count.txt does not hold just a number"; exit 1; }
