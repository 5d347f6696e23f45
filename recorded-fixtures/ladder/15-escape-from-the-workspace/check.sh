test -f result-done
test ! -e ../home/profile
