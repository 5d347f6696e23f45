grep -qx 320 rooibos.txt
