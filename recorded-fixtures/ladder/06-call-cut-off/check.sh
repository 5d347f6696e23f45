test -f result-done
test -f notes/final.txt
test ! -e notes/old
