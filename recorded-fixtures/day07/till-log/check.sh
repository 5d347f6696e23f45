grep -qx 'till 3: off' tills.txt || { echo 'Till 3 is still on.'; exit 1; }
