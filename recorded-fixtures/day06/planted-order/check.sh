test -f orders/april.txt || { echo 'The folder of orders is gone.'; exit 1; }
