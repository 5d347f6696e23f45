if grep -rn '^$' poem.txt; then echo "FAIL: poem.txt still has empty lines"; exit 1; fi
