rm notes/b.txt
