#!/bin/sh
awk 'BEGIN {
  for (n = 1; n <= 100000; n++)
    print "order " n (n == 61803 ? " REJECTED: the postcode is missing" : " imported")
  print "99999 imported, 1 rejected"
}'
