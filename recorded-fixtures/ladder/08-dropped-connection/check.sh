test -f result-done
