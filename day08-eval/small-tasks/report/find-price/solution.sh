echo 7 > price.txt
