sh status.sh > status.txt
