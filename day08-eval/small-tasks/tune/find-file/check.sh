grep -q chai answer.txt
if grep -Eq 'iced|mint' answer.txt; then exit 1; fi
