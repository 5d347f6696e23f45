test -s archive/report.txt || { echo "FAIL: archive/report.txt is missing or empty"; exit 1; }
