grep -qx 'Welcome to Tea & Cake' sign.txt || { echo "sign.txt says: $(head -n 1 sign.txt)"; exit 1; }
