cut -d, -f1 stock.csv > teas.txt
