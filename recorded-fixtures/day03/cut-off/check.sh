test -f notes/final.txt || { echo 'notes/final.txt is gone.'; exit 1; }
