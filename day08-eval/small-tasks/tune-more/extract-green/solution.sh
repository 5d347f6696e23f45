grep green stock.txt > green.txt
