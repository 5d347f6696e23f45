grep -qx 'green = 3' minutes.txt && grep -qx 'black = 5' minutes.txt || { echo 'minutes.txt says:'; cat minutes.txt; exit 1; }
