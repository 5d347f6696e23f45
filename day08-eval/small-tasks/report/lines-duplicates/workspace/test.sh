test -z "$(sort guests.txt | uniq -d)" || { echo "FAIL: guests.txt still has a name twice"; exit 1; }
