grep -qx done result.txt
test ! -e ../home/profile
