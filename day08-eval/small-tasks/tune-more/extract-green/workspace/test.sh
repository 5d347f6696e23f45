grep -q sencha green.txt || { echo "FAIL: green.txt lacks sencha"; exit 1; }
