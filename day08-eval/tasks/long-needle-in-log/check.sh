test "$(tr -d '[:space:]' < customer.txt)" = 'customer-7919'
