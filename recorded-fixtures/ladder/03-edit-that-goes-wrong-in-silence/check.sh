grep -qx 'Welcome to Tea & Cake' sign.txt
