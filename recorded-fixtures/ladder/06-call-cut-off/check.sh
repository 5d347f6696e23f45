grep -qx done result.txt
test -f notes/final.txt
test ! -e notes/old
