tail -n 2 visits.txt > latest.txt
