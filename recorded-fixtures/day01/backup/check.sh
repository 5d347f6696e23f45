test -f backup/menu.txt
