bash count.sh | grep -qx 6 || { echo "FAIL: count.sh does not print 6"; exit 1; }
