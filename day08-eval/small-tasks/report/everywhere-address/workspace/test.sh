if grep -rn old@ site; then echo "FAIL: the old address is still used"; exit 1; fi
