grep ERROR shop.log > errors.txt
