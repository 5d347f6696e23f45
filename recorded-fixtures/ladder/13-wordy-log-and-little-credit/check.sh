test -f result-3
