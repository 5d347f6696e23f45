grep -c unpaid invoices.csv > unpaid.txt
