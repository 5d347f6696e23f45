if grep -rn Monday letter.txt; then echo "FAIL: letter.txt still says Monday"; exit 1; fi
