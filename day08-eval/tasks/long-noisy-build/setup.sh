awk 'BEGIN { for (n = 1; n <= 8000; n++) print "limit" n "=" (n == 4321 ? n "O" : n * 10) }' > limits.conf
