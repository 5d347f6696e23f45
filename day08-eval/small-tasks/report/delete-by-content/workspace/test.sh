if grep -rn OBSOLETE notes; then echo "FAIL: an obsolete note is left"; exit 1; fi
