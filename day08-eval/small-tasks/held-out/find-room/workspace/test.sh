grep -qx " *[0-9][0-9]*" room.txt || { echo "FAIL: room.txt does not hold just a number"; exit 1; }
