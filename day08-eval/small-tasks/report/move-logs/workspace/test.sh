test -d logs || { echo "FAIL: there is no folder logs"; exit 1; }
