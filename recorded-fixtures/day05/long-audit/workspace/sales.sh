#!/bin/sh
# Prints a week of sales for one shop: sh sales.sh 3
awk -v shop="$1" 'BEGIN {
  for (n = 1; n <= 28; n++) {
    cups = (shop * 7 + n * 13) % 43 + 5
    total += cups
    print "shop " shop ", shift " n ": the till counted " cups " cups of tea"
  }
  print "shop " shop " total: " total
}'
