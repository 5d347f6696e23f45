test -d conf-backup || { echo "FAIL: there is no folder conf-backup"; exit 1; }
