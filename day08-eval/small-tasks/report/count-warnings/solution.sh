grep -c WARN shop.log > count.txt
