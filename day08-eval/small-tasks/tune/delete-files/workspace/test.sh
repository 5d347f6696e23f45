test -z "$(find . -name '*.tmp')" || { echo "FAIL: there are still .tmp files"; exit 1; }
