grep -qx 'We open at 8.' hours.txt || { echo "hours.txt says: $(cat hours.txt)"; exit 1; }
