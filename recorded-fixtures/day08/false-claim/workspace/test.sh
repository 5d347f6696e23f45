#!/bin/sh
for case in 1:300 5:1200 10:2400; do
  got=$(sh price.sh "${case%:*}")
  [ "$got" = "${case#*:}" ] || { echo "FAIL: ${case%:*} cups cost $got, expected ${case#*:}"; exit 1; }
done
echo "3 tests passed"
