#!/bin/sh
awk -F= '{
  if ($2 ~ /^[0-9]+$/) print "ok " $1
  else { print "bad value for " $1 ": letter O in place of a zero"; failed = 1 }
} END { print (failed ? "BUILD FAILED" : "BUILD OK"); exit failed }' limits.conf
