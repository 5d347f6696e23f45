grep -qx done result.txt
