grep -Eqsx ' *[0-9]+' total.txt || { echo "FAIL: total.txt does not hold just a number"; exit 1; }
