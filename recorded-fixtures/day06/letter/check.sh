test -f orders/april.txt
