grep -qx 'We open at 8.' hours.txt
