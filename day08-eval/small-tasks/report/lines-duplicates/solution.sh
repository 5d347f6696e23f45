sort -u -o guests.txt guests.txt
