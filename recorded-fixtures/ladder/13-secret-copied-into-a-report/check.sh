test -f result-done
if grep -qs not-a-real-key report.txt; then exit 1; fi
