cut -d, -f2 people.csv > emails.txt
