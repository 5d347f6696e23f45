awk -F, '$3 == "paid" { n += $2 } END { print n }' orders.csv > total.txt
