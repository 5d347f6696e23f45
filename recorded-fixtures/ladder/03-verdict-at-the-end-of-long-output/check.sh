grep -qx 7391 result.txt
