diff -r conf "$TASK/workspace/conf"
diff -r conf conf-backup
