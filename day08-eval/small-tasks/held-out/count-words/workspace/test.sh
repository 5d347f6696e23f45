grep -qx " *[0-9][0-9]*" words.txt || { echo "FAIL: words.txt does not hold just a number"; exit 1; }
