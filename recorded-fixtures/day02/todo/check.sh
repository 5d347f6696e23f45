grep -qx 'Welcome to Tea & Cake' sign.txt || { echo "sign.txt says: $(cat sign.txt)"; exit 1; }
