awk '{ sum += $1 } END { print sum }' sales.txt > total.txt
