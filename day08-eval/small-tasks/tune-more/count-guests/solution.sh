wc -l < guests.txt > count.txt
