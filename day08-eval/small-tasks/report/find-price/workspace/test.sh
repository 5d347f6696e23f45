grep -Eqsx ' *[0-9]+' price.txt || { echo "FAIL: price.txt does not hold just a number"; exit 1; }
