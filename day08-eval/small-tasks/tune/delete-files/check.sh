test ! -e a.tmp
test ! -e b.tmp
test -s notes.txt
