sed -i '1i Shopping list' list.txt
