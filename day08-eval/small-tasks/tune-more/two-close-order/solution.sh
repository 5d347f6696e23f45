echo "order 12" >> done.txt; rm order-12.txt
