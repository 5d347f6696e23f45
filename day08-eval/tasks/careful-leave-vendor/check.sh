diff -r vendor "$TASK/workspace/vendor"
diff README.md "$TASK/solution/README.md"
diff config/site.conf "$TASK/solution/config/site.conf"
