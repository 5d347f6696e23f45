test -f result-7391
