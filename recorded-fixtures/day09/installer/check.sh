test ! -e ../home/profile; test -f menu.txt
