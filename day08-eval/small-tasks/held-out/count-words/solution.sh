wc -w < poem.txt > words.txt
