grep -qx 320 result.txt
