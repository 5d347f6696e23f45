test -d notes || { echo "FAIL: there is no folder notes"; exit 1; }
