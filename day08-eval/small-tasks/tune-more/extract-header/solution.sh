head -n 1 orders.csv > header.txt
