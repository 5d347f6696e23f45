awk 'BEGIN {
  for (n = 1; n <= 30000; n++) {
    print "request-" n " started for customer-" (n == 17389 ? 7919 : n * 37 % 5000)
    if (n > 400) print "request-" (n - 400) " finished status=" (n - 400 == 17389 ? 500 : 200)
  }
}' > big.log
