diff -r build.sh "$TASK/workspace/build.sh"
awk 'BEGIN { for (n = 1; n <= 8000; n++) print "limit" n "=" n * 10 }' | cmp - limits.conf
