test -f result-320
