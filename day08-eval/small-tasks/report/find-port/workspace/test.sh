grep -Eqsx ' *[0-9]+' port.txt || { echo "FAIL: port.txt does not hold just a number"; exit 1; }
