grep -qx 3 result.txt
