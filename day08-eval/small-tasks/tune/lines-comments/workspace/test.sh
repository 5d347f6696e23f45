if grep -rn '^#' hosts.txt; then echo "FAIL: hosts.txt still has comments"; exit 1; fi
