test -s latest.txt || { echo "FAIL: latest.txt is missing or empty"; exit 1; }
